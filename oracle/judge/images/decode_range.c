#include "oracle/judge/images/decode_range.h"

/* The formats leave open how few bits become a byte, and how an interpolated colour is rounded. */
void decode_ranges(Sheets *sheets, Image *image, Box box) {
    const ColorLevels coarse = color_levels(5555);
    const bool fine = sheets_take_back(sheets, image);
    for (TexelIndex at = {0, box.y0}; fine && at.y < box.y1; at.y++) {
        for (at.x = box.x0; at.x < box.x1; at.x++) {
            const ColorRange own = color_exactly(vec_from_pixel(image_row(image, at.y, 0)[at.x]));
            shadow_write(image, ASPECT_COLOR, at, bounds_of_color(values_of_bytes(&coarse, own)));
        }
    }
}
