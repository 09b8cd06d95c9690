#include "language_server/full_check.h"

#include <fmt/core.h>

#include <algorithm>

#include "language_server/passage_builder.h"
#include "platform/utf8_path.h"

namespace emaki::lsp {
namespace {

constexpr std::chrono::seconds kLongestCheck{120};

bool is_told(const std::vector<Problem>& problems, const Problem& wanted) {
    return std::ranges::any_of(
        problems, [&](const Problem& one) { return one.span.line == wanted.span.line && one.code == wanted.code; });
}

}  // namespace

void FullCheck::start(const Problems& live) {
    child_.reset();
    scratch_.emplace();
    pending_ = {};
    for (const auto& [name, document] : project_.documents()) {
        std::error_code ignored;
        const std::filesystem::path path = project_.folder() / utf8_path(name);
        const bool may_differ = document.version && std::filesystem::is_regular_file(path, ignored);
        const std::string& text = pending_.texts[name] = may_differ ? without_bom(read_file(path)) : document.text();
        if (live.contains(name) && text == document.text()) pending_.live[name] = live.at(name);
    }
    deadline_ = std::chrono::steady_clock::now() + kLongestCheck;
    child_ = std::make_unique<BackgroundProgram>(
        std::vector<std::string>{to_utf8(program_file()), "check", to_utf8(project_.folder()), "--quick", "--record",
                                 to_utf8(scratch_->path() / "report")});
}

void FullCheck::stop() {
    child_.reset();
    last_ = {};
}

bool FullCheck::poll() {
    if (!child_) return false;
    if (!child_->has_ended() && std::chrono::steady_clock::now() < deadline_) return false;
    const bool has_ended = std::exchange(child_, nullptr)->has_ended();
    if (!has_ended) throw GameError(fmt::format("emaki check was stopped after {} seconds", kLongestCheck.count()));
    if (!std::filesystem::exists(scratch_->path() / "report"))
        throw GameError("emaki check ended with no report: run it in a terminal to see why");
    take(Json::parse(read_file(scratch_->path() / "report")));
    scratch_.reset();
    return true;
}

void FullCheck::take(const Json& report) {
    last_ = std::exchange(pending_, {});
    std::map<std::string, std::shared_ptr<const SourceFile>> sources;
    for (const char* list : {"findings", "notes"}) {
        for (const Json& entry : report.at(list)) {
            const auto finding = entry.get<Diagnostic>();
            const std::string& name = finding.where().file;
            // These would mark every line of a story that is still being written.
            if (finding.code == "untranslated" || finding.code == "unvoiced" || !last_.texts.contains(name)) continue;
            std::shared_ptr<const SourceFile>& source = sources[name];
            if (!source) source = open_script(name, last_.texts[name]).source;
            Problem problem{span_in(*source, finding.range), finding.code, finding.message, finding.severity};
            if (!is_told(last_.live[name], problem)) last_.found[name].push_back(std::move(problem));
        }
    }
    std::erase_if(last_.texts, [&](const auto& entry) { return !last_.found.contains(entry.first); });
    last_.live.clear();
    StringMap<std::string> images;
    for (const auto& entry : report.at("images").items()) {
        const std::string& name = entry.key();
        // What the scripts and files show must go when they no longer do.
        const std::vector<const ImageIndex::Image*> known = project_.images().matches(split_image_name(name));
        const bool is_known = std::ranges::any_of(known, [&](const ImageIndex::Image* image) {
            return (image->definition != nullptr || !image->file.empty()) && join_image_name(image->name) == name;
        });
        if (!is_known) images.emplace(name, entry.value().get<std::string>());
    }
    project_.set_checked_images(std::move(images));
}

void FullCheck::add_findings(const Document& document, std::vector<Problem>& problems) const {
    const auto found = last_.found.find(document.name());
    if (found == last_.found.end()) return;
    const Document saved(document.name(), "", last_.texts.at(document.name()), Encoding::utf8);
    const int shared = std::min(saved.line_count(), document.line_count());
    const int shift = document.line_count() - saved.line_count();
    int head = 0;
    while (head < shared && saved.line(head) == document.line(head)) ++head;
    int tail = saved.line_count();
    while (tail > head && tail + shift > head && saved.line(tail - 1) == document.line(tail - 1 + shift)) --tail;
    for (Problem problem : found->second) {
        const int line = problem.span.line;
        if (line >= head && line < tail && saved.line(line) != document.line(line)) continue;
        if (line >= tail) problem.span.line += shift;
        if (!is_told(problems, problem)) problems.push_back(std::move(problem));
    }
}

}  // namespace emaki::lsp
