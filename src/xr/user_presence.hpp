#pragma once

#include <openxr/openxr.h>

// XR_EXT_user_presence, which is newer than Debian 12's headers.
namespace swathe::xr {

inline constexpr const char* user_presence_extension = "XR_EXT_user_presence";

struct UserPresenceChanged {
    static constexpr auto tag = static_cast<XrStructureType>(1'000'470'000);

    XrStructureType type = tag;
    const void* next = nullptr;
    XrSession session = XR_NULL_HANDLE;
    XrBool32 present = XR_FALSE;
};

}  // namespace swathe::xr
