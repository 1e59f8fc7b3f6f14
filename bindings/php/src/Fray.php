<?php

declare(strict_types=1);

namespace FrayEngine;

/** An engine of Fray, a war engine for strategy games. Requests and replies are those of its JSON calls. */
final class Fray
{
    private const DECLARATIONS = '
        typedef struct FrayEngine FrayEngine;
        FrayEngine *fray_open(void);
        void fray_close(FrayEngine *engine);
        void fray_allow_files(FrayEngine *engine);
        const char *fray_call(FrayEngine *engine, const char *request);
        int fray_last_status(const FrayEngine *engine);
        const char *fray_last_message(const FrayEngine *engine);';

    private readonly \FFI $library;
    private readonly ?\FFI\CData $engine;

    /**
     * @param bool $allowFiles Lets requests and documents name files on disk. Never allow it for a stranger's.
     * @param ?string $library The path of libfray; by default FRAY_LIBRARY, or else the one that is installed.
     */
    public function __construct(bool $allowFiles = false, ?string $library = null)
    {
        $installed = ['Windows' => 'fray.dll', 'Darwin' => 'libfray.0.dylib'][PHP_OS_FAMILY] ?? 'libfray.so.0';
        $this->library = \FFI::cdef(self::DECLARATIONS, $library ?? (getenv('FRAY_LIBRARY') ?: $installed));
        $this->engine = $this->library->fray_open();
        if ($allowFiles) {
            $this->library->fray_allow_files($this->engine);
        }
    }

    public function __destruct()
    {
        $this->library->fray_close($this->engine);
    }

    /** A copy would free the engine twice. */
    private function __clone()
    {
    }

    /**
     * Makes any of the engine's calls, such as `call('unit', ['pack' => 'ancient', 'id' => 'lancer'])`.
     *
     * @param array<string, mixed> $request
     * @return array<string, mixed>
     * @throws FrayException
     */
    public function call(string $name, array $request = []): array
    {
        return json_decode($this->callJson($name, $request), true, flags: JSON_THROW_ON_ERROR);
    }

    /**
     * The same, with the reply as JSON text: to send on, or to store. In an array, `{}` and `[]` become one.
     *
     * @param array<string, mixed> $request
     * @throws FrayException
     */
    public function callJson(string $name, array $request = []): string
    {
        $reply = $this->library->fray_call($this->engine, json_encode(['call' => $name] + $request, JSON_THROW_ON_ERROR));
        if ($this->library->fray_last_status($this->engine) !== 0) {
            $errors = json_decode($reply, true, flags: JSON_THROW_ON_ERROR)['errors'];
            throw new FrayException($this->library->fray_last_message($this->engine), $errors);
        }
        return $reply;
    }

    /**
     * Fights once. The options include `seed`, `trial`, `events` and `replay`.
     *
     * @param array<string, mixed>|object|string $scenario As data, or as YAML or JSON text.
     * @return array<string, mixed>
     */
    public function battle(array|object|string $scenario, mixed ...$options): array
    {
        return $this->call('battle', ['scenario' => $scenario] + $options);
    }

    /**
     * Forecasts who wins and who survives. The options include `seed`, `trials`, `threads` and `method`.
     *
     * @param array<string, mixed>|object|string $scenario
     * @return array<string, mixed>
     */
    public function odds(array|object|string $scenario, mixed ...$options): array
    {
        return $this->call('odds', ['scenario' => $scenario] + $options);
    }

    /**
     * Reads a pack once, for later scenarios to name in `rules`.
     *
     * @param array<string, mixed>|object|string $pack
     */
    public function loadPack(string $name, array|object|string $pack, mixed ...$options): void
    {
        $this->call('load_pack', ['name' => $name, 'pack' => $pack] + $options);
    }
}
