// The mown pitch and its surround. It covers most of the window, so it does as little as it can.
uniform vec2 u_pitch;   // from the centre spot to a corner
uniform vec4 u_card;    // the surround's centre, from the centre spot, and its half size
uniform float u_corner; // the radius of the surround's corners
uniform vec3 u_surround;
uniform vec3 u_dark;
uniform vec3 u_light;

in vec2 v_point;
out vec4 colour;

const float STRIPES_IN_A_HALF = 7.0;

void main() {
    float pair = 2.0 * u_pitch.x / STRIPES_IN_A_HALF;
    float stripe = (abs(fract(v_point.x / pair + 0.25) - 0.5) - 0.25) * pair;
    vec3 grass = mix(u_surround, mix(u_dark, u_light, cover(stripe)), cover(box(v_point, u_pitch)));
    colour = vec4(grass, 1.0) * cover(rounded_box(v_point - u_card.xy, u_card.zw, u_corner));
}
