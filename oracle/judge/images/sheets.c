#include "oracle/judge/images/sheets.h"

#include <stdlib.h>

struct Sheet {
    Ledger ledger;
    Charge charge;
    Attachment buffers[ASPECT_COUNT]; /* each holds a reference */
    Sheet *next;
};

static void close_sheet(Sheets *sheets, Sheet **link, bool settles) {
    Sheet *sheet = *link;
    *link = sheet->next;
    sheets->current = sheets->current == sheet ? NULL : sheets->current;
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        Image *image = sheet->buffers[aspect].image;
        if (image && settles) {
            shadow_settle(image, aspect);
        }
        image_release(image);
    }
    sheets->demands->out_of_memory |= sheet->ledger.out_of_memory;
    ledger_free(&sheet->ledger);
    free(sheet);
}

void sheets_free(Sheets *sheets) {
    while (sheets->objects) {
        close_sheet(sheets, &sheets->objects, false);
    }
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        image_release(sheets->window_images[aspect]);
    }
}

ImageShadow *sheets_take_back(Sheets *sheets, Image *image) {
    for (Sheet **link = &sheets->objects; *link;) {
        const Attachment *held = (*link)->buffers;
        if (held[0].image == image || held[1].image == image || held[2].image == image) {
            close_sheet(sheets, link, true);
        } else {
            link = &(*link)->next;
        }
    }
    return shadow_provide(image, sheets->demands);
}

/* The window's ledger has one colour buffer: the first that it meets. */
void sheets_meet(Sheets *sheets, const Target *target) {
    for (Aspect aspect = 0; target->is_window && aspect < ASPECT_COUNT; aspect++) {
        Image *image = target_buffer(target, aspect).image;
        ImageShadow *shadow =
            image && !sheets->window_images[aspect] ? shadow_provide(image, sheets->demands) : NULL;
        if (shadow) {
            sheets->window_images[aspect] = image_retain(image);
            shadow->layers[aspect].ledger = sheets->window;
            shadow->number = WINDOW_NUMBER;
        }
    }
}

void put_texel(Ledger *ledger, Demands *demands, Aspect aspect, TexelIndex at, TexelBounds bounds) {
    const uint8_t buffer = (uint8_t)(1 << aspect);
    if (bounds.knowledge != TEXEL_BOUNDED) {
        const char *feature = bounds_miss(demands, bounds);
        const bool shows = ledger->leeway.consulted == &ledger->consulted;
        ledger_forget(ledger, at.x, at.y, buffer,
                      shows || feature != UNDEFINED_TEXELS ? feature : NULL);
        return;
    }
    const Wipe wipe = {
        .color = bounds_color(bounds),
        .color_mask = aspect == ASPECT_COLOR ? UINT32_MAX : 0,
        .depth = {bounds.low, bounds.high, bounds.source},
        .stencil = {(uint8_t)bounds.low, (uint8_t)bounds.high},
        .stencil_mask = aspect == ASPECT_STENCIL ? STENCIL_MAX : 0,
        .whole_buffers = buffer,
    };
    ledger_wipe(ledger, at.x, at.y, &wipe);
}

static void load_buffer(Sheets *sheets, Sheet *sheet, Aspect aspect) {
    const Attachment buffer = sheet->buffers[aspect];
    Ledger *ledger = &sheet->ledger;
    const Box box =
        ledger_clip(ledger, (Box){0, 0, buffer.image->shape.width, buffer.image->shape.height});
    for (TexelIndex at = {0, box.y0, buffer.slice}; at.y < box.y1; at.y++) {
        for (at.x = box.x0; at.x < box.x1; at.x++) {
            if (ledger_wants(ledger, at.x, at.y)) {
                put_texel(ledger, sheets->demands, aspect, at,
                          shadow_read_kept(buffer.image, aspect, at, &ledger->leeway));
            }
        }
    }
    ShadowLayer *layer = &shadow_of(buffer.image)->layers[aspect];
    layer->ledger = ledger;
    layer->slice = buffer.slice;
}

/* How a driver rounds to a coarse window says nothing of how it rounds to bytes. */
static Leeway object_leeway(const Leeway *window, const Target *target) {
    Leeway leeway = *window;
    if (target->color[0].image) {
        const ImageShadow *shadow = shadow_of(target->color[0].image);
        leeway.buffer = color_levels(shadow->format.base == BASE_RGB ? 8880 : 8888);
        leeway.fewest_bits = shadow_levels(shadow, window);
        leeway.has_open_bits = leeway.fewest_bits.is_coarse || window->buffer.is_coarse;
    }
    if (target->depth.image) {
        leeway.depth_step = shadow_depth_step(shadow_of(target->depth.image), window);
    }
    return leeway;
}

static bool take_numbered(Sheets *sheets, Image *image, uint32_t *number) {
    ImageShadow *shadow = sheets_take_back(sheets, image);
    if (shadow && !shadow->is_numbered) {
        shadow->is_numbered = true;
        shadow_note_derived(shadow);
        shadow->number = ++sheets->last_number;
        demands_enrol(sheets->demands, shadow->number, image->shape.width, image->shape.height);
    }
    *number = shadow ? shadow->number : 0;
    return shadow && !sheets->demands->out_of_memory;
}

static bool start_ledger(Sheets *sheets, const Target *target, Sheet *sheet) {
    LedgerScope scope = {0};
    Charge *charge = &sheet->charge;
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        Image *image = target_buffer(target, aspect).image;
        if (image && !take_numbered(sheets, image, &charge->numbers[charge->count++])) {
            return false;
        }
        scope.width = max_int(scope.width, image ? image->shape.width : 1);
        scope.height = max_int(scope.height, image ? image->shape.height : 1);
    }
    if ((int64_t)scope.width * scope.height <= sheets->eager_size) {
        scope.box = (Box){0, 0, scope.width, scope.height};
    }
    const Leeway leeway = object_leeway(&sheets->window->leeway, target);
    charge->scope = scope;
    const bool fine = charge_start_ledger(charge, sheets->demands, leeway, &sheet->ledger);
    sheet->ledger.leeway.consulted = leeway.consulted;
    return fine;
}

static Sheet *open_sheet(Sheets *sheets, const Target *target) {
    Sheet *sheet = calloc(1, sizeof *sheet);
    if (!sheet || !start_ledger(sheets, target, sheet)) {
        if (sheet) {
            ledger_free(&sheet->ledger);
        }
        free(sheet);
        sheets->demands->out_of_memory = true;
        return NULL;
    }
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        sheet->buffers[aspect] = target_buffer(target, aspect);
        if (image_retain(sheet->buffers[aspect].image)) {
            load_buffer(sheets, sheet, aspect);
        }
    }
    sheet->next = sheets->objects;
    return sheets->objects = sheet;
}

static bool holds_all(const Sheet *sheet, const Target *target) {
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        const Attachment wanted = target_buffer(target, aspect), held = sheet->buffers[aspect];
        if (wanted.image && (wanted.image != held.image || wanted.slice != held.slice)) {
            return false;
        }
    }
    return true;
}

Ledger *sheets_ledger(Sheets *sheets, const Target *target) {
    Sheet *sheet = target->is_window ? NULL : sheets->objects;
    while (sheet && !holds_all(sheet, target)) {
        sheet = sheet->next;
    }
    if (!sheet && !target->is_window && !(sheet = open_sheet(sheets, target))) {
        return NULL;
    }
    if (sheet != sheets->current) {
        sheets->current = sheet;
        demands_tick(sheets->demands);
    }
    sheets_meet(sheets, target);
    Ledger *ledger = sheet ? &sheet->ledger : sheets->window;
    charge_review(sheet ? &sheet->charge : &sheets->charge, sheets->demands, ledger);
    return ledger;
}
