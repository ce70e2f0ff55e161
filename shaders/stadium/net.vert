// Both nets. The ball pushes one out, and a ripple spreads from where it struck.
uniform mat4 u_camera;
uniform vec3 u_ball;
uniform vec3 u_push;     // how far the ball is through the net at rest
uniform vec4 u_impact;   // where it struck, and how many seconds ago
uniform float u_ripple;  // the ripple's height at first

layout(location = 0) in vec4 a_place;  // and how free it is to move, 0-1
layout(location = 1) in vec4 a_value;  // its place among the cords, and the outward x and y

out vec2 v_cords;

void main() {
    vec3 from_ball = a_place.xyz + u_push - u_ball;
    vec3 bulge = u_push * exp(-0.9 * dot(from_ball, from_ball));
    float reach = length(a_place.xyz - u_impact.xyz);
    float since = max(u_impact.w - reach / 9.0, 0.0);
    float ripple = u_ripple * sin(13.0 * since) * exp(-2.6 * since - 0.4 * reach);
    vec3 outward = vec3(a_value.zw, 1.0 - length(a_value.zw));
    v_cords = a_value.xy;
    gl_Position = u_camera * vec4(a_place.xyz + a_place.w * (bulge + ripple * outward), 1.0);
}
