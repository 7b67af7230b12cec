import { Mesh, MeshGeometry, RenderTexture, Shader } from 'pixi.js';
import { SCREEN } from '../../engine/scene/draw.ts';

const vertex = `
  attribute vec2 aPosition;
  attribute vec2 aUV;
  varying vec2 vUV;
  uniform mat3 uProjectionMatrix;
  void main() {
    vUV = aUV;
    gl_Position = vec4((uProjectionMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
  }`;

// Half-grey light shows the ground as drawn. Light comes in dithered steps, as a pixel artist would shade it,
// and the screen's edge sinks into the ink of the page around it.
const fragment = `
  precision highp float;
  varying vec2 vUV;
  uniform sampler2D uGround;
  uniform sampler2D uLight;
  const vec3 INK = vec3(0.043, 0.039, 0.071);
  const vec3 LUMA = vec3(0.3, 0.55, 0.15);
  const float STEPS = 20.0;
  float bayer(vec2 cell) {
    return fract(floor(cell.x) * 0.5 + floor(cell.y) * floor(cell.y) * 0.75);
  }
  void main() {
    vec3 ground = texture2D(uGround, vUV).rgb;
    vec3 light = texture2D(uLight, vUV).rgb;
    float level = max(dot(light, LUMA), 0.001);
    float dither = bayer(gl_FragCoord.xy) + 0.125;
    light *= floor(level * STEPS + dither) / STEPS / level;
    vec3 above = max(ground - INK, 0.0);
    above = mix(above, vec3(dot(above, LUMA)), clamp(light.r - light.b, 0.0, 1.0) * 0.45);
    vec2 edge = smoothstep(0.0, 1.0, min(vUV, 1.0 - vUV) * vec2(6.0, 16.0));
    float shown = floor(edge.x * (0.35 + 0.65 * edge.y) * 8.0 + dither) / 8.0;
    gl_FragColor = vec4(min(ground, INK) + above * light * (1.55 + 0.8 * level) * shown, 1.0);
  }`;

export const screenTexture = (): RenderTexture => RenderTexture.create({ ...SCREEN, scaleMode: 'nearest' });

/** A picture of the whole screen: the ground, lit by the light map. */
export function litGround(ground: RenderTexture, light: RenderTexture): Mesh<MeshGeometry, Shader> {
  const { width, height } = SCREEN;
  return new Mesh({
    geometry: new MeshGeometry({
      positions: new Float32Array([0, 0, width, 0, width, height, 0, height]),
      uvs: new Float32Array([0, 0, 1, 0, 1, 1, 0, 1]),
    }),
    shader: Shader.from({
      gl: { vertex, fragment },
      resources: { uGround: ground.source, uLight: light.source },
    }),
  });
}
