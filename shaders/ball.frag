// The ball, and its shadow on the grass, which parts from it as it rises.
uniform float u_radius;
uniform vec2 u_shadow;  // from the ball to its shadow
uniform float u_shadow_radius;

in vec2 v_point;
out vec4 colour;

void main() {
    float shadow = length(v_point - u_shadow) - u_shadow_radius;
    colour = vec4(0.0, 0.0, 0.0, 0.45 * cover(shadow / (0.5 * u_shadow_radius)));

    float ball = length(v_point) - u_radius;
    float shade = smoothstep(0.6, 1.8, length(v_point / u_radius + 0.35));
    colour = over(colour, vec3(0.05), 0.9 * cover(ball - max(0.2 * u_radius, 1.0)));
    colour = over(colour, vec3(1.0 - 0.3 * shade), cover(ball));
}
