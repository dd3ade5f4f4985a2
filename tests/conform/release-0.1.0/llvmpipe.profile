# llvmpipe (LLVM 15.0.6, 256 bits), OpenGL 4.5 (Compatibility Profile) Mesa 22.3.6
subpixel-bits        8
side-edges           left
level-edges          bottom
quad-split           first
plane-origin         corner
multiply-add         fused
linear-filter        half-up
filter-wraps         repeat-and-edge
texture-borders      dropped
level-of-detail      quad
magnification-limit  zero
environment-lerp     sum
alpha-test           rounded
blend-source         rounded
blend-products       shifted
