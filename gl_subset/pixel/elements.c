#include "gl_subset/pixel/elements.h"

#include <string.h>

static uint32_t load_word(const uint8_t *at, int32_t size) {
    uint32_t word = at[0];
    if (size == 4) {
        memcpy(&word, at, 4);
    } else if (size > 1) {
        word |= (uint32_t)at[1] << 8 | (size == 3 ? (uint32_t)at[2] << 16 : 0);
    }
    return word;
}

static void store_word(uint8_t *at, int32_t size, uint32_t word) {
    for (int32_t i = 0; i < size; i++) {
        at[i] = (uint8_t)(word >> 8 * i);
    }
}

/* Where one component lies in every pixel of a row, and how it is coded. */
typedef struct PixelElement {
    int32_t offset, size; /* of the word that holds it, in bytes */
    Field field;
    uint32_t sign_bit; /* 0 when unsigned */
    bool is_float, is_index;
} PixelElement;

static PixelElement find_component(const PixelLayout *layout, int32_t index) {
    PixelElement component = {
        .size = layout->size,
        .field = layout->fields[index],
        .is_float = layout->type == GL_FLOAT,
        .is_index = layout->content == CONTENT_COLOR_INDEX || layout->content == CONTENT_STENCIL,
    };
    if (!layout->has_fields) {
        component.size = layout->element_size;
        component.offset = index * component.size;
        component.field = (Field){0, (uint8_t)(8 * component.size)};
    }
    if (layout->type == GL_BYTE || layout->type == GL_SHORT || layout->type == GL_INT) {
        component.sign_bit = field_max(component.field) / 2 + 1;
    }
    return component;
}

static double decode(PixelElement component, uint32_t word) {
    if (component.is_float) {
        float value;
        memcpy(&value, &word, sizeof value);
        return value;
    }
    const uint32_t max = field_max(component.field);
    const uint32_t bits = word >> component.field.shift & max;
    const double integer = (double)(bits ^ component.sign_bit) - component.sign_bit;
    if (component.is_index) {
        return integer;
    }
    return (component.sign_bit ? 2 * integer + 1 : integer) / max;
}

static uint32_t encode(PixelElement component, double value) {
    if (component.is_float) {
        const float narrow = (float)value;
        uint32_t word;
        memcpy(&word, &narrow, sizeof word);
        return word;
    }
    const uint32_t max = field_max(component.field);
    if (component.is_index) {
        return (uint32_t)round_double(value) & max & ~component.sign_bit; /* table 4.5 */
    }
    return (uint32_t)round_double(component.sign_bit ? (value * max - 1) / 2 : value * max);
}

static uint8_t bit_mask(const ClientPixels *row, int32_t bit) {
    return (uint8_t)(row->lsb_first ? 1 << bit % 8 : 0x80 >> bit % 8);
}

static void read_bits(const ClientPixels *row, PixelValues *values) {
    for (int32_t x = 0; x < row->width; x++) {
        const int32_t bit = row->first_bit + x;
        values[x][0] = (row->first[bit / 8] & bit_mask(row, bit)) != 0;
    }
}

static void write_bits(const ClientPixels *row, PixelValues *values) {
    for (int32_t x = 0; x < row->width; x++) {
        const int32_t bit = row->first_bit + x;
        const uint8_t mask = bit_mask(row, bit);
        const uint8_t set = round_double(values[x][0]) & 1 ? mask : 0;
        row->first[bit / 8] = (uint8_t)((row->first[bit / 8] & ~mask) | set);
    }
}

void elements_read(const ClientPixels *row, PixelValues *values) {
    if (row->layout.type == GL_BITMAP) {
        read_bits(row, values);
        return;
    }
    for (int32_t i = 0; i < row->layout.count; i++) {
        const PixelElement component = find_component(&row->layout, i);
        for (ptrdiff_t x = 0; x < row->width; x++) {
            const uint8_t *at = row->first + x * row->layout.size + component.offset;
            values[x][i] = decode(component, load_word(at, component.size));
        }
    }
}

void elements_write(const ClientPixels *row, PixelValues *values) {
    if (row->layout.type == GL_BITMAP) {
        write_bits(row, values);
        return;
    }
    const ClientPixels pixels = *row;
    for (int32_t i = 0; i < pixels.layout.count; i++) {
        const PixelElement component = find_component(&pixels.layout, i);
        const uint32_t others = ~(field_max(component.field) << component.field.shift);
        for (ptrdiff_t x = 0; x < pixels.width; x++) {
            uint8_t *at = pixels.first + x * pixels.layout.size + component.offset;
            const uint32_t kept = load_word(at, component.size) & others;
            const uint32_t field = encode(component, values[x][i]) << component.field.shift;
            store_word(at, component.size, kept | field);
        }
    }
}

void elements_swap(const ClientPixels *row, const uint8_t *from, uint8_t *to) {
    const size_t size = (size_t)row->width * (size_t)row->layout.size;
    const size_t last = (size_t)row->layout.element_size - 1;
    for (size_t i = 0; i < size; i++) {
        to[i] = from[i ^ last];
    }
}
