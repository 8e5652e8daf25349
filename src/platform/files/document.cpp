#include "platform/files/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "core/error.hpp"
#include "core/nested_text.hpp"
#include "core/percent_escapes.hpp"
#include "core/words.hpp"

namespace swathe::platform {
namespace {

int line_of(const toml::node& value) {
    return static_cast<int>(value.source().begin.line);
}

// The parser counts lines and letters from 1, and a letter may be several bytes.
std::size_t offset_of(std::string_view text, toml::source_position position) {
    std::size_t at = 0;
    for (auto line = position.line; line > 1 && at < text.size(); --line) at = text.find('\n', at) + 1;
    for (auto column = position.column; column > 1 && at < text.size(); --column) {
        ++at;
        while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xc0U) == 0x80U) ++at;
    }
    return at;
}

}  // namespace

const toml::node* member_of(const toml::node* table, std::string_view name) {
    if (table == nullptr || !table->is_table()) return nullptr;
    for (const auto& [key, value] : *table->as_table()) {
        if (lower_case(key.str()) == name) return &value;
    }
    return nullptr;
}

Document::Document(std::filesystem::path file, std::string_view blank, Messages& messages,
                   IfDamaged if_damaged)
    : file_(std::move(file)), blank_(blank), messages_(messages), text_(blank), root_(toml::parse(blank)) {
    std::error_code unknown;
    if (if_damaged == IfDamaged::set_aside && !std::filesystem::exists(file_, unknown)) return;
    try {
        std::string text = read_toml_file(file_);
        if (text.find_first_not_of(" \t\n") == std::string::npos) return;
        try {
            root_ = toml::parse(text);
        } catch (const toml::parse_error& error) {
            throw InputError(file_.string(), static_cast<int>(error.source().begin.line),
                             fmt::format("this is not TOML ({})", error.description()),
                             "write such lines as: name = 0.5, or: name = \"word\"");
        }
        text_ = std::move(text);
    } catch (const InputError& error) {
        if (if_damaged == IfDamaged::throw_an_error) throw;
        start_again(error.what());
    }
}

void Document::start_again(std::string_view trouble) {
    writable_ = set_aside(file_, trouble, messages_);
    text_ = blank_;
    root_ = toml::parse(blank_);
}

const toml::node* Document::find(std::string_view key) const {
    const std::size_t dot = key.find('.');
    const toml::node* outer = member_of(&root_, key.substr(0, dot));
    return dot == std::string_view::npos ? outer : member_of(outer, key.substr(dot + 1));
}

void Document::complain(const toml::node& value, std::string_view problem, std::string_view fix) const {
    messages_.emplace_back(InputError(file_.string(), line_of(value), problem, fix).what());
}

void Document::give_up_on(const toml::node& value, std::string_view problem, std::string_view fix) {
    start_again(InputError(file_.string(), line_of(value), problem, fix).what());
}

bool Document::adopt(std::string text) {
    try {
        root_ = toml::parse(text);
    } catch (const toml::parse_error&) {
        return false;
    }
    text_ = std::move(text);
    return true;
}

// Empty if its table is not under a [heading], and so has no place for another line.
std::string Document::with(std::string_view key, const std::string& value, std::string_view comment) const {
    std::string text = text_;
    if (const toml::node* old = find(key)) {
        const std::size_t begin = offset_of(text, old->source().begin);
        return text.replace(begin, offset_of(text, old->source().end) - begin, value);
    }
    const std::string_view heading = key.substr(0, key.find('.'));
    std::string line = fmt::format("{} = {}", key.substr(heading.size() + 1), value);
    line = comment.empty() ? line + '\n' : fmt::format("{:<28}  # {}\n", line, comment);
    const toml::node* table = find(heading);
    if (table == nullptr) return fmt::format("{}\n[{}]\n{}", text, heading, line);
    if (!table->is_table() || text[offset_of(text, table->source().begin)] != '[') return "";
    toml::source_index last = table->source().begin.line;
    for (const auto& [name, member] : *table->as_table()) {
        if (member.is_value() || (member.is_array() && !member.is_array_of_tables()))
            last = std::max(last, member.source().end.line);
    }
    return text.insert(offset_of(text, {last + 1, 1}), line);
}

void Document::set(std::string_view key, const std::string& value, std::string_view comment) {
    if (std::string text = with(key, value, comment);
        !text.empty() && adopt(std::move(text)) && find(key) != nullptr)
        return;
    // Laying it out afresh loses only the comments.
    toml::table root = root_;
    const std::string_view heading = key.substr(0, key.find('.'));
    for (auto&& [name, table] : root) {
        if (lower_case(name.str()) != heading || !table.is_table()) continue;
        table.as_table()->is_inline(false);
        table.as_table()->insert_or_assign(key.substr(heading.size() + 1),
                                           std::move(*toml::parse("value = " + value).get("value")));
    }
    std::ostringstream afresh;
    afresh << root << '\n';
    writable_ = adopt(afresh.str()) && writable_;
}

void Document::append(std::string_view lines) {
    if (adopt(text_ + std::string(lines))) return;
    give_up_on(root_, "nothing can be added to it as it is laid out",
               "give each entry a [[heading]] of its own");
    append(lines);
}

bool Document::save() {
    return writable_ && keep(file_, text_, messages_);
}

std::string to_toml(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool plain = byte >= ' ' && byte <= '~' && letter != '"' && letter != '\\' && letter != '%';
        quoted += plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
    }
    return quoted + '"';
}

std::string to_toml(std::span<const std::string> texts) {
    std::string list;
    for (const std::string& text : texts) list += (list.empty() ? "" : ", ") + to_toml(text);
    return '[' + list + ']';
}

std::optional<std::string> text_in(const toml::node* value) {
    if (value == nullptr || !value->is_string()) return std::nullopt;
    return unescaped(value->as_string()->get());
}

std::optional<std::size_t> choice_in(const toml::node* value, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, lower_case(text_in(value).value_or("")));
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - names.begin()));
}

}  // namespace swathe::platform
