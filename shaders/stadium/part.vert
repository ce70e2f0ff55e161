// One instance of a mesh that fills the cube from -1 to 1: a part of a figure or of a goal, or the ball.
uniform mat4 u_camera;

layout(location = 0) in vec4 a_point;
layout(location = 1) in vec4 a_to_x;    // the rows of its transform
layout(location = 2) in vec4 a_to_y;
layout(location = 3) in vec4 a_to_z;
layout(location = 4) in vec4 a_colour;  // and its width at the top, as a share of that at the bottom
layout(location = 5) in vec4 a_second;  // and its pattern
layout(location = 6) in vec4 a_ink;     // and its number, or -1

out vec3 v_place;
out vec3 v_local;
flat out vec3 v_colour;
flat out vec4 v_second;
flat out vec4 v_ink;

void main() {
    vec4 local = vec4(a_point.xy * mix(1.0, a_colour.w, 0.5 + 0.5 * a_point.z), a_point.z, 1.0);
    v_place = vec3(dot(a_to_x, local), dot(a_to_y, local), dot(a_to_z, local));
    v_local = local.xyz;
    v_colour = a_colour.rgb;
    v_second = a_second;
    v_ink = a_ink;
    gl_Position = u_camera * vec4(v_place, 1.0);
}
