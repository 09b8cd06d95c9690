"""Games' shaders as GLSL ES 3.00. The reference compiler judges them, since Mesa forgives what other drivers refuse."""
import json
import subprocess

from game_folder import GameTest

HEADS = ("#version 300 es\nprecision highp float;\n", "#version 330 core\n")
VARIABLES = "uniform float u_time; uniform int u_count; uniform vec2 u_points[2]; varying vec2 v_tex_coord;"
# The functions and the code of fragment shaders that a desktop takes.
LOOSE = {
    "operators": ("", """float a = 1, b = 2 * u_time - u_count; a += 2; b = a > 1 ? 0 : .5;
        vec2 p = v_tex_coord * 2 - ivec2(1); if (p.x == 0 && -a < 3) discard; else if (a != b) p /= 2; else p.y++;
        gl_FragColor = vec4(mat2(1) * p * 2, u_points[1].x + 1, 0x10 + 1e-3);"""),
    "built-in functions": ("", """gl_FragColor = vec4(pow(u_time, 2), clamp(u_time, 0, 1), mod(u_count, 2), sin(1) + 1);
        gl_FragColor.r = mix(0, 1, step(1, length(v_tex_coord) * 2)) + max(u_count, 1)
            + smoothstep(0, 1, v_tex_coord).x;
        gl_FragColor += texture2D(tex0, v_tex_coord, 0) * 2 + (any(lessThan(v_tex_coord, ivec2(1))) ? 1 : 0);"""),
    "own functions": ("""float twice(float); int twice(int n) { return 2 * n; } float twice(float x) { return 2 * x; }
        float one(void) { return 1; } void half_of(in float x, out vec2 y) { y = vec2(x) / 2; }
        float round(float x) { return floor(x + .5); } mat2 inverse(mat2 m) { return m; }""",
                      """int n = twice(2); vec2 y; half_of(n, y);
        gl_FragColor = vec4(inverse(mat2(1))[0] * 2, round(1) + twice(one()) * 2, n % 2);"""),
    "structs and arrays": ("""struct Light { vec2 at; float power, sample[2]; };
        const float WEIGHTS[2] = float[](1, 2); struct Pair { float a; int b; } pair = Pair(1, 2);""",
                           """Light light; light.sample[0] = 1; light.power = WEIGHTS.length() + WEIGHTS[0] * 2;
        gl_FragColor = vec4(light.at.yx * 2, light.power + 1, pair.a + pair.b);"""),
    "macros": ("""#ifdef GL_ES
        precision mediump float;
        #endif
        #extension GL_OES_standard_derivatives : enable
        #define STEPS 4
        #define SQUARE(x) ((x) * \\
            (x))
        #if STEPS > 8 || !defined(SQUARE)
        nonsense
        #elif STEPS == 4 /* the usual */
        const lowp float SHARE = 1.0 / STEPS;
        #else
        nonsense
        #endif""", """for (int i = 0, j = 1; i < STEPS; i++) gl_FragColor += SQUARE(SHARE + i) * fwidth(u_time);
        for (float f = 0; f < STEPS; f += 1) { do gl_FragColor *= 2; while (f < 0); }"""),
    "names and globals": ("float phase = u_time * 2; const float LATE = sin(u_time);", """const float c = phase;
        vec4 texture = texture2D(tex0, v_tex_coord); vec4 sample = texture2D(tex0, v_tex_coord + LATE);
        float flat = 1; gl_FragColor = texture + sample * flat * c;"""),
}


class Translation(GameTest):
    def translated(self, shaders):
        self.write("shaders.json", json.dumps(shaders).encode())
        result = self.play(f"""
            init python:
                import json
                from emaki.graphics.shaders import shader_sources
                made = {{}}
                for name, (functions, code) in json.load(renpy.open_file("shaders.json")).items():
                    renpy.register_shader(name, variables={VARIABLES!r}, fragment_functions=functions,
                                          fragment_300=code, vertex_300="gl_Position.x *= 1;")
                    try:
                        made[name] = shader_sources(name)[1:3]
                    except Exception as error:
                        made[name] = str(error)
                print(json.dumps(made))
            label start:
                pause
            testcase runs:
                pass
            """)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout.splitlines()[0])

    def test_what_a_desktop_takes_compiles_everywhere(self):
        files = []
        for name, sources in self.translated(LOOSE).items():
            self.assertIsInstance(sources, list)
            for number, head in enumerate(HEADS):
                for suffix, source in ("vert", sources[0]), ("frag", "out vec4 emaki_color;\n" + sources[1]):
                    files.append(self.write(f"{name} {number}.{suffix}", f"{head}{source}\nvoid main() {{ shade(); }}"))
        result = subprocess.run(["glslangValidator", *files], capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout)

    def test_whole_numbers_are_divided_before_they_become_floats(self):
        source = self.translated({"division": ("", "gl_FragColor.r = 7 / 2 * 1.5 + u_count / 2;")})["division"][1]
        self.assertIn("emaki_color.r = float(7 / 2) * 1.5 + float(u_count / 2);", source)

    def test_a_mistake_is_quoted(self):
        doubling = "".join(f"#define A{n} A{n + 1} A{n + 1}\n" for n in range(40)) + "A0"
        said = self.translated({"colon": ("", "float a = 1.0 float b;"), "open": ("float f() {", ""),
                                "deep": ("", "(" * 5000), "huge": (doubling, "")})
        self.assertRegex(said["colon"], "shader 'colon' cannot be used: .* after '.*float a = 1.0', and not 'float'")
        self.assertIn("the end", said["open"])
        self.assertIn("nested too deeply", said["deep"])
        self.assertIn("more than 200000 tokens", said["huge"])
