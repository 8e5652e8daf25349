#pragma once

// Swathe has a header of this name too. Each project must get its own.
inline constexpr bool is_the_hosts_math = true;
