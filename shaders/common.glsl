// Stands before every shader. Lengths are pixels from the top left of the view, or in 3D metres,
// and colours are sRGB with premultiplied alpha, as egui blends them.
precision highp float;

// The share of a pixel that a shape covers, from the signed distance to its edge.
float cover(float edge) {
    return clamp(0.5 - edge, 0.0, 1.0);
}

// Signed distance to a rectangle about the origin, with square corners.
float box(vec2 point, vec2 half_size) {
    vec2 past = abs(point) - half_size;
    return max(past.x, past.y);
}

float rounded_box(vec2 point, vec2 half_size, float radius) {
    vec2 past = abs(point) - half_size + radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

vec4 over(vec4 below, vec3 colour, float alpha) {
    return mix(below, vec4(colour, 1.0), alpha);
}
