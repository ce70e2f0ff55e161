// A rectangle, as a strip of four vertices with no buffer behind it.
uniform vec2 u_view;    // the view's size
uniform vec2 u_centre;  // the point that v_point is measured from
uniform vec4 u_bounds;  // left, top, right, bottom

out vec2 v_point;

void main() {
    vec2 corner = vec2(float(gl_VertexID & 1), float(gl_VertexID >> 1));
    vec2 pixel = mix(u_bounds.xy, u_bounds.zw, corner);
    v_point = pixel - u_centre;
    gl_Position = vec4((pixel / u_view * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
