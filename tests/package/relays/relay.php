<?php

// As relay.c, through the PHP binding. The reply of a failed call is made again from what was thrown.

require __DIR__ . '/src/Fray.php';
require __DIR__ . '/src/FrayException.php';

$fray = new FrayEngine\Fray();
while ($line = fgets(STDIN)) {
    $request = (array) json_decode($line);
    try {
        echo $fray->callJson($request['call'], $request), "\n";
    } catch (FrayEngine\FrayException $error) {
        $first = ['status' => $error->status, 'message' => $error->reason, 'file' => $error->documentFile,
            'path' => $error->path, 'line' => $error->documentLine, 'column' => $error->column];
        echo json_encode(['error' => $first, 'errors' => $error->errors]), "\n";
    }
}
