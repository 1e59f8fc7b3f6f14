# Builds for WebAssembly with clang and wasi-libc. With the WASI SDK, set CMAKE_C_COMPILER and CMAKE_SYSROOT to its own.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang CACHE FILEPATH "The C compiler")
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_SYSROOT /usr CACHE PATH "Where wasi-libc is")
set(CMAKE_C_FLAGS_INIT "-mbulk-memory -mnontrapping-fptoint -msign-ext -msimd128 -ftls-model=local-exec")
