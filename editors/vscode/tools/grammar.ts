// The TextMate grammar of scripts. It goes by the shape of a line, so a game's own properties are coloured too.
import {expressionRules, VALUE_END} from "./expression_rules";
import {anyOf, block, captures, DOTTED, keywords, line, NAME, re, type Rule, token, tokens, use} from "./rules";

const [CONTROL, DECLARE, WIDGET] = ["keyword.control", "storage.type", "entity.name.tag"];
const [LABEL, IMAGE, SCREEN, STYLE] = ["function.label", "type.image", "function.screen", "type.style"]
    .map((kind) => `entity.name.${kind}`) as [string, string, string, string];
const [EXPRESSION, PROPERTIES] = [use("expression"), use("property", "expression")];
const INIT = re`(?:(init)[ \t]+(?:([-+]?\d+)[ \t]+)?)?`;
const INIT_SCOPES = [DECLARE, "constant.numeric"];
const WARPER = re`(?:pause|linear|ease(?:in|out)?(?:_[a-z]+)?)\b`;
const SHOW_CLAUSES = "at as behind onlayer zorder with expression";

const withKeywords = (words: string): Rule[] => [keywords(words), ...EXPRESSION];
const statement = (words: string, clauses?: string): Rule =>
    line(`(${anyOf(words)})`, [CONTROL], clauses ? withKeywords(clauses) : EXPRESSION);
/** The expression that comes straight after a statement's word, before any property. */
const argument: Rule = {begin: re`\G[ \t]*+(?![:#\n])`, end: VALUE_END, patterns: EXPRESSION};

const python: Rule[] = [
    line(re`(\$)`, [CONTROL], withKeywords("del import from as raise assert global pass")),
    {
        ...block(re`${INIT}(?:(translate)[ \t]+(\w+)[ \t]+)?(python)\b([^:#\n]*:)[ \t]*(#.*)?`,
            [...INIT_SCOPES, DECLARE, "constant.language", DECLARE, [keywords("early hide in")],
                "comment.line.number-sign"], [], []),
        contentName: "meta.embedded.block.python",
        patterns: [{include: "source.python"}],
    },
];

const atl: Rule[] = [
    ...use("comment"),
    line(re`(on|event)\b([\w, \t]*)`, [CONTROL, "entity.name.function.event"], EXPRESSION),
    statement("block parallel choice repeat time function contains pass animation"),
    line(re`(?=\S)`, [], [
        {
            begin: re`\G(?:(${WARPER})|(warp)[ \t]+${DOTTED})[ \t]*`,
            beginCaptures: captures("support.function.warper", CONTROL),
            end: VALUE_END,
            patterns: EXPRESSION,
        },
        keywords("with clockwise counterclockwise circles knot"),
        ...PROPERTIES,
    ]),
];

const atTransform = block(re`(at[ \t]+transform)\b`, [CONTROL], EXPRESSION, use("atl"));
const widgetProperties = [keywords("as"), ...PROPERTIES];

const screen: Rule[] = [
    ...use("comment", "python"),
    atTransform,
    block(re`(?=\S[^#\n]*\bat[ \t]+transform[ \t]*:)(${NAME})`, [WIDGET],
        [keywords("at transform"), ...widgetProperties], use("atl")),
    statement("if elif else showif for pass break continue transclude", "index"),
    line(re`(default)[ \t]+(${NAME})`, [DECLARE, "variable.other"], EXPRESSION),
    line(re`(use)\b[ \t]*(?!expression\b)(${NAME})?`, [CONTROL, SCREEN], withKeywords("id expression pass")),
    line(re`(has)[ \t]+(${NAME})`, [CONTROL, WIDGET], widgetProperties),
    line(re`(grid)\b[ \t]*([\w.]+[ \t]+[\w.]+)?`, [WIDGET, EXPRESSION], widgetProperties),
    line(`(${anyOf("add hotbar hotspot image key label on side text textbutton timer")})`, [WIDGET],
        [argument, ...widgetProperties]),
    line(`(${anyOf(`areapicker bar button dismiss drag draggroup fixed frame hbox imagebutton imagemap input mousearea
        nearrect null transform vbar vbox viewport vpgrid window`)})`, [WIDGET], widgetProperties),
    line(re`(?=\S)`, [], widgetProperties),
];

const styleClauses = [tokens(re`\b(is|take)[ \t]+(${NAME})`, CONTROL, STYLE), keywords("clear del"), ...PROPERTIES];

const layerClauses = [keywords("always default null auto multiple"), ...PROPERTIES];
const layeredImage: Rule[] = [
    ...use("comment"),
    atTransform,
    block(re`(image)(?=[ \t]*:)`, [CONTROL], EXPRESSION, use("atl")),
    line(re`(attribute|group)[ \t]+(\w+)`, [DECLARE, IMAGE], layerClauses),
    statement("if elif else pass"),
    line(re`(?=\S)`, [], layerClauses),
];

const testClauses = `until repeat timeout screen id layer pos button amount steps to expression raw eval label fast
    xfail max_pixel_difference crop`;
const test: Rule[] = [
    ...use("comment", "python"),
    line(re`(testcase|testsuite)[ \t]+(${DOTTED})`, [DECLARE, "entity.name.function.test"], EXPRESSION),
    line(re`(setup|teardown|(?:before|after)[ \t]+test(?:case|suite))\b`, [DECLARE], withKeywords("depth")),
    line(`(${anyOf("description enabled only xfail parameter depth")})`, ["support.type.property-name"], EXPRESSION),
    statement("if elif else pass exit assert", testClauses),
    line(`(${anyOf("advance skip click move scroll drag keysym type run pause screenshot")})`,
        ["support.function.step"], withKeywords(testClauses)),
    line(re`(?=\S)`, [], EXPRESSION),
];

const imageName: Rule = token(re`\G(?:[ \t]+(?!${anyOf(SHOW_CLAUSES)})[-\w]+)+`, IMAGE);

const declarations: Rule[] = [
    line(re`(label)\b[ \t]*(${DOTTED})?`, [DECLARE, LABEL], withKeywords("hide")),
    line(re`${INIT}(define|default)\b[ \t]*([-+]?\d+[ \t]+)?(${DOTTED})?`,
        [...INIT_SCOPES, DECLARE, "constant.numeric", "variable.other"], EXPRESSION),
    block(re`${INIT}(image)\b([-\w \t]*)`, [...INIT_SCOPES, DECLARE, IMAGE], EXPRESSION, use("atl")),
    block(re`${INIT}(layeredimage)\b([-\w \t]*)`, [...INIT_SCOPES, DECLARE, IMAGE], EXPRESSION, layeredImage),
    block(re`${INIT}(transform)\b[ \t]*([-+]?\d+[ \t]+)?(${DOTTED})?`,
        [...INIT_SCOPES, DECLARE, "constant.numeric", "entity.name.function.transform"], EXPRESSION, use("atl")),
    block(re`${INIT}(screen)\b[ \t]*([-+]?\d+[ \t]+)?(${NAME})?`, [...INIT_SCOPES, DECLARE, "constant.numeric", SCREEN],
        PROPERTIES, screen),
    block(re`${INIT}(?:(translate)[ \t]+(\w+)[ \t]+)?(style)\b[ \t]*(${NAME})?`,
        [...INIT_SCOPES, DECLARE, "constant.language", DECLARE, STYLE], styleClauses, styleClauses),
    block(re`(testcase|testsuite)\b[ \t]*(${DOTTED})?`, [DECLARE, "entity.name.function.test"], EXPRESSION, test),
    block(re`(translate)[ \t]+(\w+)[ \t]+(strings)\b`, [DECLARE, "constant.language", DECLARE], EXPRESSION,
        withKeywords("old new")),
    line(re`(translate)\b[ \t]*(\w+)?[ \t]*(\w+)?`, [DECLARE, "constant.language", LABEL], EXPRESSION),
    line(re`(init(?:[ \t]+offset)?|rpy[ \t]+\w+)\b`, [DECLARE], [
        tokens(re`\b(label)[ \t]+(${DOTTED})`, DECLARE, LABEL), ...EXPRESSION]),
];

const story: Rule[] = [
    line(re`((?:show|hide|call)[ \t]+screen)\b[ \t]*(?:(expression)\b|(${NAME}))?`, [CONTROL, CONTROL, SCREEN],
        withKeywords(`${SHOW_CLAUSES} nopredict pass`)),
    block(re`(show[ \t]+layer|camera)\b`, [CONTROL], withKeywords("at"), use("atl")),
    block(`(${anyOf("show scene hide")})`, [CONTROL], [imageName, ...withKeywords(SHOW_CLAUSES)], use("atl")),
    line(re`(jump|call)\b[ \t]*(?:(expression)\b|(${DOTTED}))?`, [CONTROL, CONTROL, LABEL],
        [tokens(re`\b(from)[ \t]+(${DOTTED})`, CONTROL, LABEL), ...withKeywords("pass")]),
    line(re`(menu)\b[ \t]*(${DOTTED})?`, [CONTROL, LABEL], EXPRESSION),
    line(re`(play|queue|stop)\b[ \t]*(${NAME})?`, [CONTROL, "support.constant.channel"],
        withKeywords("fadein fadeout loop noloop if_changed volume channel")),
    line(re`((?:window|nvl)(?:[ \t]+${anyOf("show hide auto clear")})*|voice(?:[ \t]+sustain)?)\b`, [CONTROL],
        EXPRESSION),
    statement("if elif else while return pass with pause set"),
    // Dialogue, and a menu's choices.
    line(re`(?:(?!r["'])(${DOTTED})((?:[ \t]+[-@\w]+)*)[ \t]*)?(?=r?["'\x60])`, ["variable.other.character", IMAGE],
        [tokens(re`\b(id)[ \t]+(\w+)`, CONTROL, LABEL), ...withKeywords("with nointeract if")]),
    // A statement that the game has added.
    line(re`(?=\S)`, [], EXPRESSION),
];

export const grammar = {
    name: "Ren'Py",
    scopeName: "source.renpy",
    patterns: [...use("python"), ...declarations, ...story],
    repository: {...expressionRules, python: {patterns: python}, atl: {patterns: atl}},
};
