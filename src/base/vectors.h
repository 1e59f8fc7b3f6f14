/* Which vector instructions this build and this processor have. */
#ifndef FRAY_BASE_VECTORS_H
#define FRAY_BASE_VECTORS_H

/* VECTORS_128 is NEON on aarch64, and SIMD in WebAssembly. */
typedef enum Vectors { VECTORS_AUTO, VECTORS_PLAIN, VECTORS_128, VECTORS_AVX2, VECTORS_AVX512 } Vectors;

/* The widest that can run here and is no wider than `most`. Every width gives the same results. */
Vectors vectors_available(Vectors most);

#endif
