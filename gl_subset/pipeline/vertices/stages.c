/* Compiled once for each instruction set. */
#include "gl_subset/pipeline/vertices/stages.h"

#include "gl_subset/pipeline/vertices/lighting.h"
#include "gl_subset/pipeline/vertices/texgen.h"

_Static_assert(LANES <= MAX_STAGE_LANES, "callers leave room for one vector");

INLINE I outside_pair(F coordinate, F w, int32_t low_plane) {
    const int32_t low = 1 << low_plane;
    const int32_t high = 2 << low_plane;
    return (~(coordinate >= -w) & low) | (~(coordinate <= w) & high);
}

INLINE void place(const VertexPlan *plan, const StageData *data, ptrdiff_t first) {
    const Vector object = load_vector(data->columns[ATTRIB_POSITION] + first);
    const Vector clip = transform(&plan->to_clip, object);
    const Vector device = {clip.x / clip.w, clip.y / clip.w, clip.z / clip.w, clip.w};
    const Vector window =
        add3(multiply3(device, broadcast(&plan->scale)), broadcast(&plan->offset));
    const I guarded = (abs_f(window.x) <= GUARD_ALARM) & (abs_f(window.y) <= GUARD_ALARM);
    const I codes = outside_pair(clip.z, clip.w, PLANE_NEAR) |
                    outside_pair(clip.x, clip.w, PLANE_LEFT) |
                    outside_pair(clip.y, clip.w, PLANE_BOTTOM) | (~guarded & OUTSIDE_GUARD);
    store_vector(data->vertices + first * plan->stride, plan->stride, window);
    store_vector(data->clip + first, 1, clip);
    store_u(data->codes + first, (U)codes);
}

INLINE void test_clip_planes(const VertexGroup *group) {
    Outcode *codes = group->data->codes + group->first;
    I outside = (I)load_u(codes);
    for (uint32_t rest = group->plan->enabled_planes; rest; rest &= rest - 1) {
        const int32_t i = __builtin_ctz(rest);
        const F distance = dot4(broadcast(&group->plan->clip_planes[i]), group->eye);
        const int32_t plane = 1 << (PLANE_USER0 + i);
        outside |= ~(distance >= 0) & plane;
    }
    store_u(codes, (U)outside);
}

INLINE void store_secondary(const VertexGroup *group, int32_t slot, Vector color) {
    const VertexPlan *plan = group->plan;
    color.w = plan->fogs_by_depth ? group->eye.z : load_input(group, ATTRIB_FOG_COORD).x;
    store_slot(group, slot, color);
}

INLINE void store_lit_colors(const VertexGroup *groups, int32_t count, Face face) {
    const VertexPlan *plan = groups->plan;
    const bool front = face == FACE_FRONT;
    Illumination sums[MAX_GROUPS];
    illuminate(groups, count, face, sums);
    for (int32_t i = 0; i < count; i++) {
        const Shade shade = apply_material(&groups[i], face, &sums[i]);
        store_slot(&groups[i], front ? SLOT_COLOR : plan->slot_count, shade.primary);
        if (plan->secondary_slot) {
            store_secondary(&groups[i], front ? plan->secondary_slot : plan->slot_count + 1,
                            shade.secondary);
        }
    }
}

/* Takes a group to eye coordinates, and does all that is not lighting. */
INLINE void begin_group(VertexGroup *group) {
    const VertexPlan *plan = group->plan;
    group->object = load_vector(group->data->columns[ATTRIB_POSITION] + group->first);
    group->eye = plan->needs_eye ? transform(&plan->modelview, group->object) : group->object;
    if (plan->keeps_eye) {
        store_vector(group->data->eye + group->first, 1, group->eye);
        test_clip_planes(group);
    }
    if (plan->needs_normal) {
        const Vector normal = transform3(&plan->for_normals, load_input(group, ATTRIB_NORMAL));
        group->normal = plan->normalizes ? normalize3(normal) : normal;
    }
    if (plan->secondary_slot && !plan->lighting.faces) {
        store_secondary(group, plan->secondary_slot,
                        saturate(load_input(group, ATTRIB_SECONDARY_COLOR)));
    }
    for (int32_t i = 0; i < plan->texcoord_count; i++) {
        store_slot(group, plan->texcoords[i].slot, make_texcoords(group, &plan->texcoords[i]));
    }
}

/* Everything but the position. Plain 2D drawing needs none of it. */
OUT_OF_LINE void decorate(const VertexPlan *plan, const StageData *data) {
    VertexGroup groups[MAX_GROUPS];
    int32_t count = 0;
    do {
        groups[count].plan = plan;
        groups[count].data = data;
        groups[count].first = (ptrdiff_t)count * LANES;
        begin_group(&groups[count]);
    } while (++count * LANES < data->count);
    for (int32_t face = 0; face < plan->lighting.faces; face++) {
        store_lit_colors(groups, count, (Face)face);
    }
}

void FOR_THIS_ISA(stages)(const VertexPlan *plan, const StageData *data) {
    for (ptrdiff_t first = 0; first < data->count; first += LANES) {
        place(plan, data, first);
    }
    if (plan->needs_eye || plan->secondary_slot || plan->texcoord_count) {
        decorate(plan, data);
    }
}
