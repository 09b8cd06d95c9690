// Python expressions inside statements. Python's own grammar would not know the tags and fields in their strings.
import {anyOf, captures, keywords, LINE_END, NAME, re, type Rule, token, tokens, use} from "./rules";

const QUOTES = ['"""', "'''", '"', "'", "`"];
export const WORD_OPERATOR = anyOf("and or not in is if else for lambda");

function markup(quote: string): Rule[] {
    // Neither a tag nor a field may swallow the end of its string.
    const stop = re`\n${quote.length === 1 ? quote : ""}`;
    const code = re`(?:\\.|\[[^\[\]${stop}]*\]|[^\[\]\\${stop}])+?`;
    return [
        token(re`\\(?:u\h{4}|.)|\{\{|\[\[|%%`, "constant.character.escape"),
        token(re`\{#[^{}${stop}]*\}`, "comment.block.tag"),
        {
            name: "meta.tag.renpy",
            ...tokens(re`(\{/?)([\w:]*)(?:(=)([^{}${stop}]*))?(\})`, "punctuation.definition.tag", "entity.name.tag",
                "punctuation.separator.key-value", "entity.other.attribute-name", "punctuation.definition.tag"),
        },
        {
            name: "meta.embedded.line.field.renpy",
            ...tokens(re`(\[)(${code})((?:![rstiqulc]+)?(?::[^\[\]()${stop}]*)?)(\])`,
                "punctuation.definition.template-expression.begin", use("field"), "storage.type.format",
                "punctuation.definition.template-expression.end"),
        },
        token(re`%\(\w+\)[-+#0-9.]*[a-zA-Z]`, "constant.other.placeholder"),
    ];
}

function string(prefix: string, quote: string, patterns: Rule[]): Rule {
    return {
        name: "string.quoted.renpy",
        begin: `(${prefix})(${quote})`,
        beginCaptures: captures("storage.type.string", "punctuation.definition.string.begin"),
        end: `(${quote})`,
        endCaptures: captures("punctuation.definition.string.end"),
        patterns,
    };
}

const brackets = (begin: string, end: string): Rule => ({
    begin,
    end,
    patterns: [tokens(re`\b(${NAME})\s*(=)(?!=)`, "variable.parameter", "keyword.operator"), ...use("expression")],
});

const atoms = [
    keywords("True False None", "constant.language"),
    // With the space after it, so that what follows is never taken for a new property.
    tokens(re`(?<![\w.])(${WORD_OPERATOR})[ \t]*`, "keyword.operator.logical.python"),
    token(re`(?<![\w.])(?:0[xXoObB][\h_]+|(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)`, "constant.numeric"),
    token(re`\b${NAME}(?=\()`, "entity.name.function.call"),
    token(re`[-+*/%&|^~<>=!@]+`, "keyword.operator"),
];

/** One expression, which ends where the next property's name begins. */
export const VALUE_END = re`(?<=[\w)\]}"'.])(?=[ \t]+(?!${WORD_OPERATOR})[\p{L}_])|(?=[:#])|${LINE_END}`;

export const expressionRules: Record<string, Rule> = {
    comment: token("#.*", "comment.line.number-sign"),
    string: {
        patterns: [
            ...QUOTES.map((quote) => string(re`\b(?:[rR][bBfF]?|[bBfF][rR]?)`, quote, [{match: re`\\.`}])),
            ...QUOTES.map((quote) => string(re`(?:\b[uU])?`, quote, markup(quote))),
        ],
    },
    field: {
        patterns: [token(re`\\?(["']).*?\1`, "string.quoted"), ...atoms, token(NAME, "variable.other")],
    },
    expression: {
        patterns: [
            ...use("comment", "string"),
            {match: re`\\\n`},
            brackets(re`\(`, re`\)`),
            brackets(re`\[`, re`\]`),
            brackets(re`\{`, re`\}`),
            ...atoms,
            {match: re`\w+`},
        ],
    },
    property: {
        begin: re`(?<![\w.])(?!${WORD_OPERATOR})(${NAME})[ \t]+(?!${anyOf("and or in is if")})(?=[-\w"'(\[{.])`,
        beginCaptures: captures("support.type.property-name"),
        end: VALUE_END,
        patterns: use("expression"),
    },
};
