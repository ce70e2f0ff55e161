// A flat-shaded part, with its pattern and its number. Its front is +x.
uniform vec3 u_light;    // a unit vector towards it

// Signed distances to the glyphs, a square cell each, side by side. See render/glyphs.rs.
uniform sampler2D u_atlas;
uniform vec3 u_cell;     // in ems: a cell's side, and the distance between values 0 and 1; and how many cells

in vec3 v_place;
in vec3 v_local;
flat in vec3 v_colour;
flat in vec4 v_second;   // and the pattern: 0 plain, 1 stripes, 2 hoops, 3 halves, 4 a face, 5 the ball
flat in vec4 v_ink;
out vec4 colour;

// Signed distance to the pattern's second colour.
float pattern(float kind) {
    float stripes = abs(fract(1.25 * v_local.y) - 0.5) - 0.25;
    float hoops = abs(fract(1.5 * v_local.z) - 0.5) - 0.25;
    float eyes = max(length(vec2(abs(v_local.y) - 0.33, 0.7 * v_local.z)) - 0.11, -v_local.x);
    vec3 axes = abs(v_local);
    float patches = 0.86 - max(axes.x, max(axes.y, axes.z));
    return kind < 0.5 ? 1.0 : kind < 1.5 ? stripes : kind < 2.5 ? hoops : kind < 3.5 ? v_local.y : kind < 4.5 ? eyes : patches;
}

void main() {
    vec3 normal = normalize(cross(dFdx(v_place), dFdy(v_place)));
    float pixel = max(length(fwidth(v_local)) * 0.6, 0.001);

    // On the back, on a plain patch, in ems.
    float two = step(10.0, v_ink.w);
    vec2 back = vec2(-v_local.y, 0.22 - 1.45 * v_local.z) / 1.55;
    float right = step(0.0, back.x);
    float tens = floor(v_ink.w / 10.0 + 0.01);
    float digit = mix(v_ink.w - 10.0 * tens, tens, two * (1.0 - right));
    vec2 in_cell = clamp((back - vec2(two * (0.58 * right - 0.29), 0.0)) / u_cell.x + 0.5, 0.02, 0.98);
    float stored = textureLod(u_atlas, vec2((digit + in_cell.x) / u_cell.z, in_cell.y), 0.0).r;
    float numbered = step(0.0, v_ink.w) * step(v_local.x, 0.0);
    float number = numbered * cover(((stored - 0.5) * u_cell.y - 0.015) * 1.55 / pixel);
    float plain = numbered * cover(box(back, vec2(0.33 + 0.27 * two, 0.46)) * 1.55 / pixel);

    vec3 cloth = mix(v_colour, v_second.rgb, cover(pattern(v_second.w) / pixel) * (1.0 - plain));
    float lit = (v_second.w > 4.5 ? 0.88 : 0.79) + 0.27 * dot(normal, u_light) + 0.06 * normal.z;
    colour = vec4(mix(cloth, v_ink.rgb, number) * lit, 1.0);
}
