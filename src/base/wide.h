/* Whole numbers of 128 bits, for sums and products that pass 64. */
#ifndef FRAY_BASE_WIDE_H
#define FRAY_BASE_WIDE_H

__extension__ typedef unsigned __int128 Wide;

#endif
