// A row of spectators, painted on an upright strip.
uniform vec3 u_shirts[2];   // home, away
uniform vec3 u_seconds[2];
uniform vec2 u_cheering;    // 0-1, for each side's supporters
uniform float u_time;       // in seconds
uniform vec3 u_concrete;

// Seats along the row, the row plus the share of the way up it, 1 among the away supporters, and the light on it.
in vec4 v_value;
out vec4 colour;

const float SEATS_IN_A_BLOCK = 26.0;

void main() {
    vec2 seat = floor(v_value.xy);
    vec2 mixed = fract(seat * vec2(0.3719, 0.6143) + 0.173);
    vec4 random = fract((mixed.x * (91.7 + 173.3 * mixed.y) + 47.9 * mixed.y) * vec4(1.0, 3.71, 9.13, 17.37));
    float pixel = max(length(fwidth(v_value.xy)) * 0.75, 0.001);

    bool away = v_value.z > 0.5;
    vec3 shirt = away ? u_shirts[1] : u_shirts[0];
    vec3 coat = mix(vec3(0.16, 0.19, 0.25), vec3(0.62, 0.64, 0.68), random.y * random.y);
    vec3 worn = random.x < 0.55 ? shirt * (0.7 + 0.3 * random.y) : random.x < 0.67 ? (away ? u_seconds[1] : u_seconds[0]) : coat;
    vec3 skin = mix(vec3(0.93, 0.76, 0.62), vec3(0.40, 0.26, 0.18), random.z * random.z);

    float cheering = away ? u_cheering.y : u_cheering.x;
    float jump = 4.0 * fract(2.0 * u_time + random.w) * (1.0 - fract(2.0 * u_time + random.w));
    vec2 at = v_value.xy - seat - vec2(0.44 + 0.12 * random.z, 0.1 * random.w + 0.16 * cheering * jump);
    float body = rounded_box(at - vec2(0.0, -0.1), vec2(0.36, 0.5), 0.2);
    float arms = box(vec2(abs(at.x) - 0.32, at.y - 0.3), vec2(0.06, 0.08 + 0.36 * cheering));
    float head = length((at - vec2(0.0, 0.56)) * vec2(1.0, 1.15)) - 0.2;

    bool aisle = mod(seat.x + 0.5, SEATS_IN_A_BLOCK) < 2.0;
    float present = aisle || random.x > 0.95 ? 0.0 : 1.0;
    vec3 behind = aisle ? 1.25 * u_concrete : 0.6 * u_concrete;
    vec3 seen = mix(behind, worn, present * cover(min(body, arms) / pixel));
    seen = mix(seen, gl_FrontFacing ? skin : 0.4 * skin, present * cover(head / pixel));
    // From afar a person is under a pixel, and would only flicker.
    seen = mix(seen, mix(behind, shirt, aisle ? 0.0 : 0.33) + 0.05, smoothstep(0.35, 1.0, pixel));
    colour = vec4(mix(u_concrete, seen, 0.8) * v_value.w, 1.0);
}
