/* Clears, buffer selection, framebuffer objects and accumulation. */
#include "gl_subset/commands/whole_state/attrib_stack.h"
#include "tests/gl/images.h"

#define assert_status(status) assert_int_equal(glCheckFramebufferStatus(GL_FRAMEBUFFER), status)

static void a_clear_obeys_the_scissor_and_every_mask(void **state) {
    (void)state;
    glScissor(1, 1, 2, 1);
    glEnable(GL_SCISSOR_TEST);
    glColorMask(GL_TRUE, GL_FALSE, GL_FALSE, GL_TRUE);
    glStencilMask(0x0f);
    glClearColor(2, 1, 1, 1);
    glClearStencil(0x1ff);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    assert_shape(".##", "...");
    assert_pixel(1, 1, RED);
    assert_int_equal(read_depth_stencil(1, 1), 0xffffff0f);
    glDepthMask(GL_FALSE);
    glClearDepth(0);
    glClear(GL_DEPTH_BUFFER_BIT);
    assert_int_equal(read_depth_stencil(1, 1), 0xffffff0f);
    glClear(GL_TEXTURE_BIT);
    assert_gl_error(GL_INVALID_VALUE);
}

static void a_clear_does_nothing_while_selecting(void **state) {
    (void)state;
    glSelectBuffer(4, (GLuint[4]){0});
    glRenderMode(GL_SELECT);
    clear_to(RED);
    assert_int_equal(glRenderMode(GL_RENDER), 0);
    assert_all_pixels(CLEAR);
}

static void front_and_back_are_selected_apart_or_together(void **state) {
    (void)state;
    Surface *surface = surface_create((SurfaceFormat){.double_buffered = true}, 4, 4);
    context_make_current(current_context, surface, surface);
    surface_release(surface);
    glDrawBuffer(GL_FRONT_AND_BACK);
    clear_to(RGBA(0, 255, 0, 7));
    glDrawBuffer(GL_BACK);
    clear_to(BLUE);
    glDrawBuffer(GL_NONE);
    clear_to(RED);
    glReadBuffer(GL_FRONT);
    assert_int_equal(read_color(0, 0), GREEN);
    glReadBuffer(GL_BACK_LEFT);
    assert_int_equal(read_color(0, 0), BLUE);
    glReadBuffer(GL_RIGHT);
    assert_gl_error(GL_INVALID_OPERATION);
    glDrawBuffer(GL_COLOR_ATTACHMENT0);
    assert_gl_error(GL_INVALID_OPERATION);
    glDrawBuffer(GL_DEPTH);
    assert_gl_error(GL_INVALID_ENUM);
    glReadPixels(0, 0, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &(GLfloat){0});
    assert_gl_error(GL_INVALID_OPERATION);
}

static void the_status_names_what_a_framebuffer_lacks(void **state) {
    (void)state;
    use_new_framebuffer();
    assert_status(GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT);
    draw_cover(0);
    assert_gl_error(GL_INVALID_FRAMEBUFFER_OPERATION);
    attach_new_renderbuffer(GL_DEPTH_ATTACHMENT, GL_RGBA8, 4);
    assert_status(GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, 4, 4);
    assert_status(GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER);
    glDrawBuffer(GL_NONE);
    assert_status(GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER);
    glReadBuffer(GL_NONE);
    assert_status(GL_FRAMEBUFFER_COMPLETE);
    glReadBuffer(GL_COLOR_ATTACHMENT7);
    assert_status(GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER);
    glDrawBuffer(GL_COLOR_ATTACHMENT7);
    assert_status(GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER);
    assert_int_equal(get_integer(GL_DEPTH_BITS), 24);
    assert_int_equal(get_integer(GL_RED_BITS), 0);
    attach_new_renderbuffer(GL_COLOR_ATTACHMENT7, GL_LUMINANCE8, 4);
    assert_status(GL_FRAMEBUFFER_UNSUPPORTED);
}

static void a_buffer_keeps_the_components_that_it_lacks_at_their_defaults(void **state) {
    (void)state;
    use_new_framebuffer();
    const GLenum formats[] = {GL_RGB8, GL_ALPHA8};
    const uint32_t expected[] = {RGBA(10, 20, 30, 255), RGBA(0, 0, 0, 40)};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        attach_new_renderbuffer(GL_COLOR_ATTACHMENT0, formats[i], 4);
        glColor4ub(10, 20, 30, 40);
        draw_cover(0);
        assert_int_equal(read_color(1, 1), expected[i]);
        clear_to(RGBA(10, 20, 30, 40));
        assert_int_equal(read_color(1, 1), expected[i]);
    }
}

static void attach_texture(GLuint texture, GLint level) {
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, level);
}

static void what_is_drawn_to_a_texture_can_be_sampled_at_once(void **state) {
    (void)state;
    const GLuint texture = use_solid_texture(RED);
    const GLuint framebuffer = use_new_framebuffer();
    attach_texture(texture, 0);
    const uint32_t colors[] = {GREEN, BLUE};
    for (int32_t i = 0; i < 2; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        clear_to(colors[i]);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(i, 0, 1, 1);
        draw_cover(0);
    }
    assert_pixel(0, 0, GREEN);
    assert_pixel(1, 0, BLUE);
}

static void an_attachment_follows_its_level_when_that_is_specified_again(void **state) {
    (void)state;
    const GLuint texture = use_solid_texture(RED);
    glDisable(GL_TEXTURE_2D);
    use_new_framebuffer();
    attach_texture(texture, 0);
    draw_cover(0);
    fill_level(GL_TEXTURE_2D, 0, 4, 4, RED);
    draw_cover(0);
    assert_int_equal(texel_at(0, 3, 3), WHITE);
    glDeleteTextures(1, &texture);
    assert_status(GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT);
}

/* ARB_framebuffer_object, section 4.4.6: pixel (x, y) is texel (x - b, y - b). */
static void an_attachment_includes_its_border(void **state) {
    (void)state;
    const GLuint texture = use_new_texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 1, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    const GLuint framebuffer = use_new_framebuffer();
    attach_texture(texture, 0);
    assert_status(GL_FRAMEBUFFER_COMPLETE);
    const uint32_t colors[] = {GREEN, BLUE};
    for (int32_t i = 0; i < 2; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        clear_to(RED);
        paint(0, 1, 1, 1, colors[i]);
        paint(1, 1, 1, 1, colors[1 - i]);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        for (int32_t x = 0; x < 2; x++) {
            glViewport(x, 0, 1, 1);
            glTexCoord2f(x ? 0.25f : -1, 0.25f);
            glRectf(-1, -1, 1, 1);
            assert_pixel(x, 0, colors[i ^ x]);
        }
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, 4, 4, 0, 0, 4, 4, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    assert_pixel(0, 0, RED);
    assert_pixel(0, 1, BLUE);
    assert_pixel(1, 1, GREEN);
    assert_pixel(3, 3, RED);
}

static void a_draw_that_samples_its_own_target_sees_it_as_it_was(void **state) {
    (void)state;
    const GLuint texture = use_new_texture(GL_TEXTURE_2D);
    fill_level(GL_TEXTURE_2D, 0, TARGET_SIZE, TARGET_SIZE, RED);
    use_new_framebuffer();
    attach_texture(texture, 0);
    paint(0, 0, TARGET_SIZE, 1, GREEN);
    glMatrixMode(GL_TEXTURE);
    glTranslatef(0, -1.0f / TARGET_SIZE, 0);
    draw_cover(0);
    for (int32_t y = 0; y < TARGET_SIZE; y++) {
        assert_int_equal(read_color(5, y), y == 1 ? GREEN : RED);
    }
}

static void one_slice_or_face_can_be_drawn_to(void **state) {
    (void)state;
    uint32_t texels[3];
    use_new_framebuffer();
    const GLuint volume = use_new_texture(GL_TEXTURE_3D);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA, 1, 1, 3, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, volume, 0, 1);
    clear_to(BLUE);
    glGetTexImage(GL_TEXTURE_3D, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    assert_memory_equal(texels, ((uint32_t[]){CLEAR, BLUE, CLEAR}), sizeof texels);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, 1, 1, 0, 0, TARGET_SIZE, TARGET_SIZE, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    assert_all_pixels(BLUE);

    use_new_framebuffer();
    const GLuint cube = use_new_texture(GL_TEXTURE_CUBE_MAP);
    const GLenum face = GL_TEXTURE_CUBE_MAP_NEGATIVE_Y;
    fill_level(face, 2, 1, 1, RED);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, face, cube, 2);
    assert_int_equal(read_color(0, 0), RED);
    GLint answer;
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                          GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE, &answer);
    assert_int_equal(answer, face);
}

static void only_the_ext_binds_take_names_that_were_not_generated(void **state) {
    (void)state;
    glBindFramebuffer(GL_FRAMEBUFFER, 9);
    assert_gl_error(GL_INVALID_OPERATION);
    glBindRenderbuffer(GL_RENDERBUFFER, 9);
    assert_gl_error(GL_INVALID_OPERATION);
    glBindFramebufferEXT(GL_READ_FRAMEBUFFER, 9);
    assert_int_equal(get_integer(GL_READ_FRAMEBUFFER_BINDING), 9);
    assert_int_equal(get_integer(GL_DRAW_FRAMEBUFFER_BINDING), 0);
    glDeleteFramebuffers(1, &(GLuint){9});
    assert_int_equal(get_integer(GL_READ_FRAMEBUFFER_BINDING), 0);
}

static void accumulation_sums_weighted_frames(void **state) {
    (void)state;
    glClearAccum(0, 0.2f, 0, 0);
    glClear(GL_ACCUM_BUFFER_BIT);
    clear_to(RGBA(200, 0, 0, 0));
    glAccum(GL_ACCUM, 0.25f);
    clear_to(RGBA(40, 0, 100, 0));
    glAccum(GL_ACCUM, 0.5f);
    glAccum(GL_RETURN, 1);
    assert_all_pixels(RGBA(70, 51, 50, 0));
    glAccum(GL_LOAD, 1);
    glAccum(GL_MULT, 0.5f);
    glAccum(GL_ADD, 0.2f);
    glColorMask(GL_TRUE, GL_TRUE, GL_FALSE, GL_TRUE);
    glAccum(GL_RETURN, 2);
    assert_all_pixels(RGBA(172, 153, 50, 102));
    use_new_framebuffer();
    attach_new_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, 4);
    glAccum(GL_LOAD, 1);
    assert_gl_error(GL_INVALID_OPERATION);
}

static void a_context_that_began_on_a_pbuffer_draws_to_the_back_of_a_window(void **state) {
    assert_int_equal(get_integer(GL_DRAW_BUFFER), GL_FRONT);
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glPopAttrib();
    Surface *surface = surface_create((SurfaceFormat){.double_buffered = true}, 4, 4);
    context_make_current(*state, surface, surface);
    surface_release(surface);
    assert_int_equal(get_integer(GL_DRAW_BUFFER), GL_BACK);
    assert_int_equal(get_integer(GL_READ_BUFFER), GL_BACK);
    clear_to(GREEN);
    glReadBuffer(GL_BACK);
    assert_int_equal(read_color(0, 0), GREEN);
    glReadBuffer(GL_FRONT);
    assert_int_equal(read_color(0, 0), BLACK);
    glDrawBuffer(INITIAL_BUFFER);
    assert_gl_error(GL_INVALID_ENUM);
}

static GLint attachment_parameter(GLenum attachment, GLenum name) {
    GLint value = -1;
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, attachment, name, &value);
    return value;
}

static void detaching_ignores_the_kind_of_image(void **state) {
    (void)state;
    for (Api api = API_DESKTOP; api <= API_ES; api++) {
        fixture_open(api, 1, 1);
        glBindFramebufferEXT(GL_FRAMEBUFFER, 1);
        glBindRenderbufferEXT(GL_RENDERBUFFER, 1);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 1);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_RENDERBUFFER, 1);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_QUADS, 0);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_QUADS, 0, -1);
        assert_status(GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT);
        assert_gl_error(GL_NO_ERROR);
    }
}

static void the_window_has_no_auxiliary_buffer_and_may_lack_a_back_one(void **state) {
    const GLenum type = GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE;
    Surface *surface = surface_create((SurfaceFormat){.front_only = true}, 4, 4);
    context_make_current(*state, surface, NULL);
    surface_release(surface);
    assert_int_equal(attachment_parameter(GL_FRONT_LEFT, type), GL_FRAMEBUFFER_DEFAULT);
    assert_int_equal(attachment_parameter(GL_BACK_LEFT, type), GL_NONE);
    assert_int_equal(attachment_parameter(GL_AUX0, type), GL_NONE);
    assert_int_equal(glCheckFramebufferStatus(GL_READ_FRAMEBUFFER), GL_FRAMEBUFFER_UNDEFINED);
    assert_gl_error(GL_NO_ERROR);
    glDrawBuffer(GL_BACK);
    assert_gl_error(GL_INVALID_OPERATION);
    attachment_parameter(GL_FRONT, type);
    assert_gl_error(GL_INVALID_ENUM);
}

/* ARB_framebuffer_object, sections 4.1.5 and 4.4.5. */
static void bits_and_the_stencil_reference_follow_the_attachments(void **state) {
    (void)state;
    glStencilFunc(GL_ALWAYS, 300, 1);
    assert_int_equal(get_integer(GL_STENCIL_REF), 255);
    use_new_framebuffer();
    attach_new_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, 4);
    glDrawBuffer(GL_NONE);
    assert_int_equal(get_integer(GL_RED_BITS), 8);
    assert_int_equal(get_integer(GL_STENCIL_REF), 0);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGB565, 4, 4);
    assert_gl_error(GL_INVALID_ENUM);
}

static void only_a_framebuffer_that_the_ext_bind_made_is_shared(void **state) {
    GLuint names[2];
    glGenFramebuffers(2, names);
    glBindFramebuffer(GL_FRAMEBUFFER, names[0]);
    glBindFramebufferEXT(GL_FRAMEBUFFER, names[0]);
    glBindFramebufferEXT(GL_FRAMEBUFFER, names[1]);
    glBindFramebuffer(GL_FRAMEBUFFER, names[1]);
    Context *second = fixture_context(API_DESKTOP, *state);
    context_make_current(second, NULL, NULL);
    assert_true(!glIsFramebuffer(names[0]) && glIsFramebuffer(names[1]));
    glDeleteFramebuffers(2, names);
    context_destroy(second);
    context_make_current(*state, NULL, NULL);
    assert_true(glIsFramebuffer(names[0]) && !glIsFramebuffer(names[1]));
    glBindFramebuffer(GL_FRAMEBUFFER, names[0]);
    glDeleteFramebuffers(1, names);
    assert_false(glIsFramebuffer(names[0]));
    assert_int_equal(get_integer(GL_FRAMEBUFFER_BINDING), 0);
}

static void a_copied_context_gets_the_selected_buffers(void **state) {
    Context *second = fixture_context(API_DESKTOP, NULL);
    glDrawBuffer(GL_FRONT_AND_BACK);
    glReadBuffer(GL_LEFT);
    assert_true(attrib_copy(*state, second, GL_COLOR_BUFFER_BIT | GL_PIXEL_MODE_BIT));
    context_make_current(second, current_context->draw_surface, current_context->draw_surface);
    assert_int_equal(get_integer(GL_DRAW_BUFFER), GL_FRONT_AND_BACK);
    assert_int_equal(get_integer(GL_READ_BUFFER), GL_LEFT);
    context_destroy(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_clear_obeys_the_scissor_and_every_mask),
        GL_TEST(a_clear_does_nothing_while_selecting),
        GL_TEST(front_and_back_are_selected_apart_or_together),
        GL_TEST(the_status_names_what_a_framebuffer_lacks),
        GL_TEST(a_buffer_keeps_the_components_that_it_lacks_at_their_defaults),
        GL_TEST(what_is_drawn_to_a_texture_can_be_sampled_at_once),
        GL_TEST(an_attachment_follows_its_level_when_that_is_specified_again),
        GL_TEST(an_attachment_includes_its_border),
        GL_TEST(a_draw_that_samples_its_own_target_sees_it_as_it_was),
        GL_TEST(one_slice_or_face_can_be_drawn_to),
        GL_TEST(only_the_ext_binds_take_names_that_were_not_generated),
        GL_TEST(accumulation_sums_weighted_frames),
        GL_TEST(a_context_that_began_on_a_pbuffer_draws_to_the_back_of_a_window),
        GL_TEST(detaching_ignores_the_kind_of_image),
        GL_TEST(the_window_has_no_auxiliary_buffer_and_may_lack_a_back_one),
        GL_TEST(bits_and_the_stencil_reference_follow_the_attachments),
        GL_TEST(only_a_framebuffer_that_the_ext_bind_made_is_shared),
        GL_TEST(a_copied_context_gets_the_selected_buffers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
