//! Triangles kept by the graphics driver, and drawn once or once for each instance.
#![expect(unsafe_code, reason = "the OpenGL boundary")]

use glow::HasContext;

/// Every attribute is four floats.
pub type Attribute = [f32; 4];
const ATTRIBUTE_BYTES: i32 = size_of::<Attribute>() as i32;

/// Vertices of `N` attributes, and three indices for each triangle, anticlockwise from outside.
#[derive(Default)]
pub struct Triangles<const N: usize> {
    vertices: Vec<[Attribute; N]>,
    indices: Vec<u16>,
}

impl<const N: usize> Triangles<N> {
    /// Adds a sheet of so many quadrilaterals across and up, given each corner's column and row.
    pub fn grid(&mut self, [across, up]: [u16; 2], corner: impl Fn(u16, u16) -> [Attribute; N]) {
        let first = self.vertices.len() as u16;
        for (row, column) in (0..=up).flat_map(|row| (0..=across).map(move |column| (row, column))) {
            self.vertices.push(corner(column, row));
            if row < up && column < across {
                let (low, high) = (first + row * (across + 1) + column, first + (row + 1) * (across + 1) + column);
                self.indices.extend([low, low + 1, high + 1, low, high + 1, high]);
            }
        }
    }

    /// Adds a convex polygon.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = [Attribute; N]>) {
        let first = self.vertices.len() as u16;
        self.vertices.extend(corners);
        self.indices.extend((first + 2..self.vertices.len() as u16).flat_map(|last| [first, last - 1, last]));
    }
}

pub struct Mesh {
    array: glow::VertexArray,
    instances: glow::Buffer,
    indices: i32,
    instance_attributes: usize,
}

impl Mesh {
    /// An instance's attributes follow a vertex's.
    pub fn new<const N: usize>(
        gl: &glow::Context,
        triangles: &Triangles<N>,
        instance_attributes: usize,
    ) -> Result<Self, String> {
        // SAFETY: the context is current, and made every object here. Each index is that of a vertex.
        unsafe {
            let (array, vertices, instances) = (gl.create_vertex_array()?, gl.create_buffer()?, gl.create_buffer()?);
            gl.bind_vertex_array(Some(array));
            gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(gl.create_buffer()?));
            let indices = bytemuck::cast_slice(&triangles.indices);
            gl.buffer_data_u8_slice(glow::ELEMENT_ARRAY_BUFFER, indices, glow::STATIC_DRAW);
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(vertices));
            let bytes = bytemuck::cast_slice(triangles.vertices.as_flattened());
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytes, glow::STATIC_DRAW);
            for (buffer, first, count, divisor) in [(vertices, 0, N, 0), (instances, N, instance_attributes, 1)] {
                gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
                for nth in 0..count {
                    let (location, stride) = ((first + nth) as u32, count as i32 * ATTRIBUTE_BYTES);
                    gl.enable_vertex_attrib_array(location);
                    gl.vertex_attrib_pointer_f32(location, 4, glow::FLOAT, false, stride, nth as i32 * ATTRIBUTE_BYTES);
                    gl.vertex_attrib_divisor(location, divisor);
                }
            }
            gl.bind_vertex_array(None);
            Ok(Self { array, instances, indices: triangles.indices.len() as i32, instance_attributes })
        }
    }

    /// With the program in use. A mesh that has no instance attributes is drawn once.
    pub fn draw(&self, gl: &glow::Context, instances: &[Attribute]) {
        let count = instances.len().checked_div(self.instance_attributes).unwrap_or(1);
        // SAFETY: the context is current and made these objects, and the buffer holds `count` whole instances.
        unsafe {
            gl.bind_vertex_array(Some(self.array));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.instances));
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytemuck::cast_slice(instances), glow::STREAM_DRAW);
            gl.draw_elements_instanced(glow::TRIANGLES, self.indices, glow::UNSIGNED_SHORT, 0, count as i32);
        }
    }
}
