// A player: his shadow, a ring if he is picked out, his kit drawn to a point the way he faces,
// his number, and his yellow card. Nothing reaches past 1.7 radii.
uniform float u_radius;
uniform float u_square;  // 1 for a keeper, whose marker is a rounded square
uniform vec2 u_facing;   // a unit vector, or zero for no pointer
uniform vec3 u_shirt;
uniform float u_pattern; // 0 plain, 1 stripes, 2 hoops, 3 halves
uniform vec3 u_second;
uniform vec3 u_shorts;
uniform vec3 u_ink;
uniform vec3 u_rim;
uniform vec4 u_ring;     // transparent for none
uniform vec4 u_booking;  // transparent for none
uniform vec2 u_digits;   // tens, or -1 for none, and units

// Signed distances to the glyphs, a square cell each, side by side. See render/glyphs.rs.
uniform sampler2D u_atlas;
uniform vec3 u_cell;     // in ems: a cell's side, and the distance between values 0 and 1; and how many cells

in vec2 v_point;
out vec4 colour;

float marker(vec2 point) {
    float half_size = u_radius * (1.0 - 0.07 * u_square);
    return rounded_box(point, vec2(half_size), half_size * (1.0 - 0.5 * u_square));
}

// Signed distance to the digit.
float digit(float value, vec2 point, float em) {
    vec2 in_cell = clamp(point / (em * u_cell.x) + 0.5, 0.02, 0.98);
    float stored = textureLod(u_atlas, vec2((value + in_cell.x) / u_cell.z, in_cell.y), 0.0).r;
    return (stored - 0.5) * u_cell.y * em - 0.015 * em;
}

// Signed distance to the pattern's second colour. A band of the first runs through the middle.
float pattern(vec2 point) {
    float band = 0.27 * u_radius;
    float across = u_pattern < 1.5 ? point.x : point.y;
    return u_pattern > 2.5 ? -point.x : abs(mod(across, 2.0 * band) - band) - 0.5 * band;
}

void main() {
    float r = u_radius;
    float rim = max(0.12 * r, 1.0);
    float body = marker(v_point);

    float shadow = marker(v_point - vec2(0.08, 0.16) * r);
    colour = vec4(0.0, 0.0, 0.0, 0.3 * cover(shadow / (0.3 * r)));
    colour = over(colour, u_ring.rgb, u_ring.a * cover(abs(length(v_point) - 1.5 * r) - 0.6 * rim));

    float ahead = dot(v_point, u_facing);
    float aside = abs(dot(v_point, vec2(-u_facing.y, u_facing.x)));
    float tip = 0.7071 * (ahead + aside - 1.41 * r);
    float base = 0.7 * r - ahead;
    colour = over(colour, u_rim, cover(min(body, max(tip, base))));

    float two = step(0.0, u_digits.x);
    float em = r * mix(1.2, 1.05, two);
    vec2 apart = vec2(0.29 * em * two, 0.0);
    float number = min(digit(u_digits.x, v_point + apart, em) + r * (1.0 - two), digit(u_digits.y, v_point - apart, em));

    // The number is on a plain patch, so that it can be read.
    float plain = cover(rounded_box(v_point, vec2(0.36 + 0.28 * two, 0.52) * r, 0.2 * r));
    vec3 kit = mix(u_shirt, u_second, cover(pattern(v_point)) * (1.0 - plain));
    kit = mix(kit, u_shorts, cover(max(0.54 * r - v_point.y, body + rim)));
    colour = over(colour, kit, cover(min(body + rim, max(tip + rim, base))));
    colour = over(colour, u_ink, cover(number));

    float card = rounded_box(v_point - vec2(0.95, -0.85) * r, vec2(0.27, 0.38) * r, 0.08 * r);
    colour = over(colour, vec3(0.0), 0.7 * u_booking.a * cover(card - 0.8 * rim));
    colour = over(colour, u_booking.rgb, u_booking.a * cover(card));
}
