// The talk with Jeton: words and counted bytes come in on standard input, and lines go out.
#pragma once

#include <unistd.h>

#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace jeton {

class Wire {
public:
    // A kernel's printf must not get into the answers, and the real launch prints the same.
    Wire() : out(fdopen(dup(STDOUT_FILENO), "w")) {
        if (!out || !freopen("/dev/null", "w", stdout)) {
            _exit(EXIT_FAILURE);
        }
    }

    // Jeton closes the input when it is done, or dies.
    uint64_t number() {
        uint64_t value;
        if (scanf("%" SCNu64, &value) != 1 || getchar() == EOF) {
            _exit(EXIT_SUCCESS);
        }
        return value;
    }

    void bytes(void* into, size_t count) {
        if (fread(into, 1, count, stdin) != count) {
            _exit(EXIT_SUCCESS);
        }
    }

    std::string text() {
        std::string text(number(), '\0');
        bytes(text.data(), text.size());
        return text;
    }

    void say(const std::string& line) {
        if (fputs(line.c_str(), out) == EOF || fputc('\n', out) == EOF || fflush(out) == EOF) {
            _exit(EXIT_SUCCESS);
        }
    }

private:
    FILE* out;
};

// A JSON object or list in the making.
class Json {
public:
    static Json object() { return Json('{', '}'); }

    static Json list() { return Json('[', ']'); }

    template <typename T>
    Json& add(const T& value) {
        separate();
        write(value);
        return *this;
    }

    template <typename T>
    Json& put(const char* key, const T& value) {
        add(key).text += ':';
        write(value);
        return *this;
    }

    std::string done() const { return text + closer; }

private:
    std::string text;
    char closer;

    Json(char opener, char closer) : text(1, opener), closer(closer) {}

    void separate() {
        if (text.size() > 1) {
            text += ',';
        }
    }

    template <typename T>
    void write(const T& number) {
        text += std::to_string(number);
    }

    void write(bool flag) { text += flag ? "true" : "false"; }

    void write(const Json& part) { text += part.done(); }

    void write(const char* words) { write(std::string(words)); }

    void write(const std::string& words) {
        text += '"';
        for (unsigned char letter : words) {
            if (letter < ' ' || letter == '"' || letter == '\\') {
                char escape[8];
                snprintf(escape, sizeof escape, "\\u%04x", letter);
                text += escape;
            } else {
                text += letter;
            }
        }
        text += '"';
    }
};

} // namespace jeton
