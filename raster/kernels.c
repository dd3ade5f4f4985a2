#include "raster/kernels.h"

const Kernels *isa_kernels(Isa isa) {
    static const Kernels *const tables[ISA_COUNT] = ISA_TABLE(kernels);
    return isa_available(isa) ? tables[isa] : NULL;
}
