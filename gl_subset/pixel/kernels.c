#include "gl_subset/pixel/kernels.h"

#include "raster/raster.h"

extern const RowKernels row_kernels_base, row_kernels_avx2, row_kernels_avx512;

const RowKernels *row_kernels_for(Isa isa) {
#if defined(__x86_64__)
    if (isa == ISA_AVX512 || isa == ISA_AVX2) {
        return isa == ISA_AVX512 ? &row_kernels_avx512 : &row_kernels_avx2;
    }
#endif
    (void)isa;
    return &row_kernels_base;
}

const RowKernels *row_kernels(void) {
    static _Atomic(const RowKernels *) chosen;
    const RowKernels *kernels = atomic_load_explicit(&chosen, memory_order_relaxed);
    if (!kernels) {
        RasterOptions options;
        kernels =
            row_kernels_for(raster_options_from_environment(&options) ? ISA_PORTABLE : options.isa);
        atomic_store_explicit(&chosen, kernels, memory_order_relaxed);
    }
    return kernels;
}
