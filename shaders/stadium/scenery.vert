// The concrete and the boards, which never move.
uniform mat4 u_camera;

layout(location = 0) in vec4 a_place;
layout(location = 1) in vec4 a_value;  // what it means is up to the fragment shader

out vec4 v_value;

void main() {
    v_value = a_value;
    gl_Position = u_camera * a_place;
}
