import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import {test} from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import {ROOT} from "../web/support.js";

// Stands in for the editor's own.
const PYTHON = {scopeName: "source.python", patterns: [
    {match: "\\bdef\\b", name: "storage.type.function.python"},
    {begin: '"""', end: '"""', name: "string.quoted.multi.python"},
]};

await oniguruma.loadWASM(fs.readFileSync(path.join(ROOT, "node_modules/vscode-oniguruma/release/onig.wasm")));
const grammar = await new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async (scope) => scope === PYTHON.scopeName ? PYTHON
        : JSON.parse(fs.readFileSync(path.join(ROOT, "build/vscode/extension/grammar.json"), "utf8")),
}).loadGrammar("source.renpy");

function tokensOf(script) {
    let stack = textmate.INITIAL;
    return script.split(/\r?\n/).flatMap((line) => {
        const {tokens, ruleStack} = grammar.tokenizeLine(line, stack);
        stack = ruleStack;
        return tokens.map(({startIndex, endIndex, scopes}) =>
            ({text: line.slice(startIndex, endIndex).trim(), scope: scopes.at(-1), scopes}));
    }).filter(({text}) => text);
}

/** `expected` has, for the start of a scope's name, the text of every token that has it innermost. */
function assertScopes(script, expected) {
    const tokens = tokensOf(script);
    const textsOf = (start) => tokens.filter(({scope}) => scope.startsWith(start)).map(({text}) => text).join("|");
    assert.deepEqual(Object.fromEntries(Object.keys(expected).map((start) => [start, textsOf(start)])), expected);
}

test("labels, jumps and menus", () => assertScopes(`
label market(item="tea"):  # Open.
    call .haggle(1) from market_1
    jump expression "end" + n
    menu прилавок:
        "Buy" if coins > 2:
            jump market.buy
    return`, {
    "entity.name.function.label": "market|.haggle|market_1|прилавок|market.buy",
    "keyword.control": "call|from|jump|expression|menu|if|jump|return",
    "comment": "# Open.",
    "variable.parameter": "item",
}));

test("dialogue, whose words are never keywords", () => assertScopes(`
w happy @ -hat "Show me # the menu" id greeting with vpunch
shower "jump"
r "One
    if two"
e"It's"
r"{b}"`, {
    "variable.other.character": "w|shower|r|e",
    "entity.name.type.image": "happy @ -hat",
    "keyword": "id|with",
    "string": "Show me # the menu|jump|One|if two|It's|{b}",
    "comment": "",
}));

test("text tags, fields and escapes", () => assertScopes(String.raw`
e "{color=#f80}[name!c]{/color} {{ [[ \" [len(bag[0]):>3] {#note}{w}"`, {
    "entity.name.tag": "color|color|w",
    "entity.other.attribute-name": "#f80",
    "variable.other.renpy": "name|bag",
    "entity.name.function.call": "len",
    "storage.type.format": "!c|:>3",
    "constant.character.escape": String.raw`{{|[[|\"`,
    "comment": "{#note}",
}));

test("a tag or a field that is not closed ends with its string", () => assertScopes(`
e "{b [x" with fade  # ] }
jump on`, {"keyword.control": "with|jump", "comment": "# ] }"}));

test("staging and sound", () => assertScopes(`
scene bg stop with fade
show wren -hat at left behind rain as other:
    linear 1 xpos 5
show screen route("x")
show expression "a.png"
play music waltz fadein 3.0
window auto hide`, {
    "entity.name.type.image": "bg stop|wren -hat",
    "keyword.control": "scene|with|show|at|behind|as|show screen|show|expression|play|fadein|window auto hide",
    "entity.name.function.screen": "route",
    "support.function.warper": "linear",
    "support.constant.channel": "music",
}));

test("ATL", () => assertScopes(`
transform sway(far=3):
    on_left
    xanchor 0.5 xoffset -far

    on show, replace:
        easein_back delay * 2 alpha 1.0 pos (1,
  2) knot 3
        "a.png" with dissolve
        repeat 2
e "Done"`, {
    "entity.name.function.transform": "sway",
    "support.type.property-name": "xanchor|xoffset|alpha|pos",
    "support.function.warper": "easein_back",
    "keyword.control": "on|knot|with|repeat",
    "variable.other.character": "e",
}));

test("screens tell properties from their values", () => assertScopes(`
screen shop(items) modal True:
    default page = 0
    grid across down spacing gap:
        for item in items:
            text item.name size big if wide else small color ink
            label _("Tea") style "title"
            textbutton "Buy":
                action [Jump("buy"),
    Hide()]
                at transform:
                    ease 1 alpha 0
    use card(1)
    add "a.png" at transform:
        linear 1 zoom 2
    window
label next:`, {
    "entity.name.tag": "grid|text|label|textbutton|add|window",
    "support.type.property-name": "modal|spacing|size|color|style|action|alpha|zoom",
    "support.function.warper": "ease|linear",
    "entity.name.function.screen": "shop|card",
    "entity.name.function.label": "next",
}));

test("definitions, styles and layered images", () => assertScopes(`
define -2 gui.ink = Color("#fff")
init 5 image bg night = "a.png"
style big is text size 40:
    color gui.ink
layeredimage wren:
    group face auto:
        attribute calm default`, {
    "storage.type.renpy": "define|init|image|style|layeredimage|group|attribute",
    "variable.other": "gui.ink",
    "entity.name.type": "bg night|big|text|wren|face|calm",
    "support.type.property-name": "size|color",
    "keyword.control": "is|auto|default",
    "comment": "",
}));

test("translations", () => assertScopes(`
translate french start_1a2b:
    # e "Hello"
    e "Salut"
translate french strings:
    old "Yes"
    new "Oui"
translate french style default:
    font "a.ttf"`, {
    "constant.language": "french|french|french",
    "entity.name.function.label": "start_1a2b",
    "variable.other.character": "e",
    "keyword.control": "old|new",
    "support.type.property-name": "font",
}));

test("testcases", () => assertScopes(`
testsuite shop:
    before testcase:
        run Jump("shop")
    testcase buy:
        parameter item = ["Tea"]
        advance until screen "choice"
        assert eval item in basket
click "A character"`, {
    "entity.name.function.test": "shop|buy",
    "support.function.step": "run|advance",
    "keyword.control": "until|screen|assert|eval",
    "variable.other.character": "click",
}));

test("a block of Python ends with its indentation, but not inside a string", () => {
    const tokens = tokensOf(`
init -1 python in shop:  # Here.
    def a():

# Still.
        """
label not_one:
"""
label start:
\tpython:
\t\tdef b
\t$ def_c = 1
screen s:
    python:
        def d
    text "x"`);
    const python = tokens.filter(({scopes}) => scopes.includes("meta.embedded.block.python"));
    assert.equal(python.map(({text}) => text).join(" "), 'def a(): # Still. """ label not_one: """ def b def d');
    assert.equal(python[0].scope, "storage.type.function.python");
});

test("a backslash continues a statement", () => assertScopes("if a and \\\n    show:\n    pass",
    {"keyword.control": "if|pass"}));

test("none of our scripts leaves a string or a bracket open", () => {
    const files = execFileSync("find", ["games", "resources", "-name", "*.rpy", "-o", "-name", "*.rpym"],
        {cwd: ROOT, encoding: "utf8"}).trim().split("\n");
    assert.ok(files.length > 10);
    for (const file of files) {
        const tokens = tokensOf(`${fs.readFileSync(path.join(ROOT, file), "utf8")}\nlabel the_last`);
        assert.equal(tokens.at(-1).scope, "entity.name.function.label.renpy", file);
    }
});
