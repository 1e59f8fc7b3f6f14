<?php

declare(strict_types=1);

namespace FrayEngine;

/** A call that failed. It has the status and the place of the first error, and its message tells them on one line. */
final class FrayException extends \RuntimeException
{
    public readonly string $status;
    /** The cause alone, without the place. */
    public readonly string $reason;
    /** The place in the document. PHP keeps `file` and `line` for the place in the program. */
    public readonly string $documentFile;
    public readonly int $documentLine;
    public readonly int $column;
    public readonly string $path;
    public readonly string $rule;

    /** @param list<array<string, mixed>> $errors Every error, in the order of their lines. */
    public function __construct(string $message, public readonly array $errors)
    {
        parent::__construct($message);
        $first = $errors[0];
        $this->status = $first['status'];
        $this->reason = $first['message'];
        $this->documentFile = $first['file'];
        $this->documentLine = $first['line'];
        $this->column = $first['column'];
        $this->path = $first['path'];
        $this->rule = $first['rule'] ?? '';
    }
}
