/* Scenes and pictures, as the judge takes them. */
#ifndef TOOLS_CONFORM_VERDICT_SCENE_DRAWING_H
#define TOOLS_CONFORM_VERDICT_SCENE_DRAWING_H

#include "oracle/judge/judge.h"
#include "tools/common/picture/picture.h"
#include "tools/scenes/scene/scene.h"

/* Also looks through the calls for what a back end cannot see. The scene must outlive the result.
 */
Drawing scene_drawing(const Scene *scene);

/* judge_picture() for a picture of the scene's size. */
bool judge_scene_picture(const Judge *judge, const Picture *picture, Plea plea, Verdict *verdict,
                         Problem *problem);

/* As the judge takes them. The caller frees them; NULL when memory runs out. */
uint32_t *pixels_from_bottom(const Picture *picture);

#endif
