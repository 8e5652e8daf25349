#pragma once

// SWATHE_SANITIZED is defined under a sanitizer that takes over memory. GCC and clang each have a way to ask.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SWATHE_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SWATHE_SANITIZED
#endif
#endif
