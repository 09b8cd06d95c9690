// The shapes of TextMate rules that the grammar is made of.

export interface Rule {
    name?: string;
    contentName?: string;
    match?: string;
    begin?: string;
    end?: string;
    captures?: Record<number, Rule>;
    beginCaptures?: Record<number, Rule>;
    endCaptures?: Record<number, Rule>;
    patterns?: Rule[];
    include?: string;
}

/** For a group of a pattern: its scope, or the rules that colour it. */
type Capture = string | Rule[];

export const re = String.raw;
export const NAME = re`[\p{L}_]\w*`;
export const DOTTED = re`\.?${NAME}(?:\.${NAME})*`;
/** Unlike `$`, it does not match again once a backslash has taken the line break. */
export const LINE_END = re`(?=\n)`;

export const anyOf = (words: string): string => re`(?:${words.trim().split(/\s+/).join("|")})\b`;
export const use = (...names: string[]): Rule[] => names.map((name) => ({include: `#${name}`}));

export function captures(...groups: Capture[]): Record<number, Rule> {
    return Object.fromEntries(groups.map((group, index) =>
        [index + 1, typeof group === "string" ? {name: `${group}.renpy`} : {patterns: group}]));
}

export const token = (match: string, scope: string): Rule => ({match, name: `${scope}.renpy`});
export const tokens = (match: string, ...groups: Capture[]): Rule => ({match, captures: captures(...groups)});
export const keywords = (words: string, scope = "keyword.control"): Rule => token(re`(?<![\w.])${anyOf(words)}`, scope);

/** A statement. Brackets and strings in `rest` may carry it over several lines. */
export function line(start: string, groups: Capture[], rest: Rule[]): Rule {
    return {begin: re`^[ \t]*${start}`, beginCaptures: captures(...groups), end: LINE_END, patterns: rest};
}

/** A statement, and the lines that are indented further than it. */
export function block(start: string, groups: Capture[], rest: Rule[], body: Rule[]): Rule {
    return {
        begin: re`^([ \t]*)${start}`,
        beginCaptures: captures([], ...groups),
        end: re`^(?!\1[ \t]|\s*$|\s*#)`,
        patterns: [{begin: re`\G(?!\n)`, end: LINE_END, patterns: rest}, ...body],
    };
}
