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
bool judge_scene_picture(const Judge *judge, const Picture *picture, DeviationSet excuses,
                         Verdict *verdict, Problem *problem);

#endif
