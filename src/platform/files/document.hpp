#pragma once

#include <toml++/toml.h>

#include <optional>
#include <span>

#include "platform/files/keeping.hpp"

namespace swathe::platform {

// A stored TOML file. It is edited as text, so that comments, order and keys of other versions all survive.
class Document {
public:
    enum class IfDamaged : std::uint8_t { set_aside, throw_an_error };

    // One that is missing, or has been set aside, starts again as `blank`.
    Document(std::filesystem::path file, std::string_view blank, Messages& messages,
             IfDamaged if_damaged = IfDamaged::set_aside);

    [[nodiscard]] const toml::table& root() const { return root_; }
    // `key` is "table.name", in any letter case.
    [[nodiscard]] const toml::node* find(std::string_view key) const;
    // Says that a value was passed over, with its line.
    void complain(const toml::node& value, std::string_view problem, std::string_view fix) const;
    // For TOML of so wrong a shape that nothing can be added to it.
    void give_up_on(const toml::node& value, std::string_view problem, std::string_view fix);

    // `value` is TOML, and its table must be one or be absent. The comment is for a key that was not there.
    void set(std::string_view key, const std::string& value, std::string_view comment = {});
    void append(std::string_view lines);
    bool save();

private:
    void start_again(std::string_view trouble);
    [[nodiscard]] std::string with(std::string_view key, const std::string& value,
                                   std::string_view comment) const;
    [[nodiscard]] bool adopt(std::string text);

    std::filesystem::path file_;
    std::string_view blank_;
    Messages& messages_;
    std::string text_;
    toml::table root_;
    bool writable_ = true;
};

// A file's name may be any bytes, and TOML's strings may not, so all but plain ASCII is written as in a URL:
// %E9.
[[nodiscard]] std::string to_toml(std::string_view text);
[[nodiscard]] std::string to_toml(std::span<const std::string> texts);
[[nodiscard]] std::optional<std::string> text_in(const toml::node* value);
// Which of them it is, in any letter case.
[[nodiscard]] std::optional<std::size_t> choice_in(const toml::node* value,
                                                   std::span<const std::string_view> names);

// By a name in lower case, whatever the case in the file. Null if it is not there.
[[nodiscard]] const toml::node* member_of(const toml::node* table, std::string_view name);

}  // namespace swathe::platform
