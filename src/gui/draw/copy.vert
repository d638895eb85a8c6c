#version 100
attribute vec2 in_corner;
varying vec2 uv;

void main() {
    gl_Position = vec4(in_corner * 2.0 - 1.0, 0.0, 1.0);
    uv = in_corner;
}
