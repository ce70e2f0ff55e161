// The rows of spectators. From in front each hides the step behind it; from behind, it rises over that step.
uniform mat4 u_camera;
uniform vec3 u_eye;
uniform float u_rise;  // of a step

layout(location = 0) in vec4 a_place;  // and the angle at which the row faces
layout(location = 1) in vec4 a_value;

out vec4 v_value;

void main() {
    float from_behind = step(dot(u_eye.xy - a_place.xy, vec2(cos(a_place.w), sin(a_place.w))), 0.0);
    v_value = a_value;
    gl_Position = u_camera * vec4(a_place.xy, a_place.z + from_behind * u_rise, 1.0);
}
