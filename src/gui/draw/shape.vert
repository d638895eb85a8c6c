#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
varying vec2 point;
varying vec2 halves;
varying vec3 edge;
varying vec4 colour;

// `box_quad` and `sprite_quad` in mesh.rs say what each attribute holds.
void main() {
    gl_Position = Projection * vec4(position.xy, 0.0, 1.0);
    point = texcoord;
    halves = normal.xy;
    edge = vec3(normal.zw, position.z);
    colour = color0 / 255.0;
}
