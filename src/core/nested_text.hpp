#pragma once

#include <string>
#include <string_view>

// What JSON and TOML go through before their parsers see them. Both throw InputError.
namespace swathe {

// The parsers recurse, and need far more memory for a value than its text does. This refuses text that nests
// too deep or holds too many, without building anything.
void check_nesting(std::string_view file, std::string_view text);

// As read_text_file. What a person types and TOML forbids, a decimal comma or "True", is put right.
[[nodiscard]] std::string read_toml_file(const std::string& path);

}  // namespace swathe
