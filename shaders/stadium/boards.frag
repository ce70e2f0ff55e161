// The boards round the pitch: the game's name, and between, chevrons in each side's colour.
uniform vec3 u_shirts[2];
uniform vec3 u_accent;
uniform vec3 u_concrete;

// As in part.frag. The name's letters follow the ten digits.
uniform sampler2D u_atlas;
uniform vec3 u_cell;

in vec4 v_value;  // the panels along it, and the share of the way down it
out vec4 colour;

const float PANEL = 9.0;  // heights long
const float LETTER = 0.72;

void main() {
    float panel = floor(v_value.x);
    vec2 at = vec2((v_value.x - panel - 0.5) * PANEL, v_value.y - 0.5);
    float pixel = max(length(fwidth(v_value.xy * vec2(PANEL, 1.0))) * 0.7, 0.001);

    float letters = u_cell.z - 10.0;
    float along = clamp(at.x / LETTER + 0.5 * letters, 0.0, letters - 0.001);
    float em = 0.72;
    vec2 in_cell = clamp(vec2((fract(along) - 0.5) * LETTER, at.y) / (em * u_cell.x) + 0.5, 0.02, 0.98);
    float stored = textureLod(u_atlas, vec2((10.0 + floor(along) + in_cell.x) / u_cell.z, in_cell.y), 0.0).r;
    float sharp = 1.0 - smoothstep(0.1, 0.3, pixel);
    float name = mix(0.2, cover((stored - 0.5) * u_cell.y * em / min(pixel, 0.12)), sharp);
    vec3 named = mix(0.45 * u_concrete, u_accent, name);

    float chevron = abs(fract(0.8 * (at.x - abs(at.y))) - 0.5) - 0.25;
    vec3 shirt = mod(panel, 4.0) < 2.0 ? u_shirts[0] : u_shirts[1];
    vec3 front = mod(panel, 2.0) < 0.5 ? named : shirt * (0.68 + 0.12 * cover(chevron / pixel));
    colour = vec4(gl_FrontFacing ? front : 0.6 * u_concrete, 1.0);
}
