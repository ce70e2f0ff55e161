// A surface of one colour, already lit.
in vec4 v_value;
out vec4 colour;

void main() {
    colour = v_value;
}
