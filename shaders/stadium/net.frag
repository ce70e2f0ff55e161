// A net's cords, which from afar blend into a veil.
in vec2 v_cords;
out vec4 colour;

const float CORD = 0.08;  // its share of a square's side

void main() {
    vec2 pixel = max(fwidth(v_cords), 0.001);
    vec2 gap = 0.5 - abs(fract(v_cords) - 0.5);
    vec2 width = max(pixel, CORD);
    vec2 cords = clamp((0.5 * width - gap) / pixel + 0.5, 0.0, 1.0) * CORD / width;
    cords = mix(cords, vec2(CORD), smoothstep(0.35, 0.7, pixel));
    colour = vec4(0.95) * (1.0 - (1.0 - cords.x) * (1.0 - cords.y)) * 1.1;
}
