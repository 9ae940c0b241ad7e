package runtime

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
)

// encoding/json replaces half an emoji, a lone surrogate, with U+FFFD. These functions keep it in
// the string as three bytes, in the encoding that is known as WTF-8.

// A surrogate pair, a lone surrogate, or the start of any other escape.
var escapePattern = regexp.MustCompile(`(?i)\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)|\\.`)

func unquoteText(quoted []byte) string {
	body := quoted[1 : len(quoted)-1]
	if !bytes.ContainsRune(body, '\\') {
		return string(body)
	}
	var text []byte
	done := 0
	for _, match := range escapePattern.FindAllSubmatchIndex(body, -1) {
		if start, end := match[2], match[3]; start >= 0 {
			unit, _ := strconv.ParseUint(string(body[start+2:end]), 16, 16)
			text = append(text, unescapeText(body[done:start])...)
			text = append(text, 0xed, 0x80|byte(unit>>6&0x3f), 0x80|byte(unit&0x3f))
			done = end
		}
	}
	return string(text) + unescapeText(body[done:])
}

func unescapeText(body []byte) (text string) {
	json.Unmarshal(fmt.Appendf(nil, `"%s"`, body), &text)
	return text
}

func quoteText(out *bytes.Buffer, text string) {
	out.WriteByte('"')
	done := 0
	for i := 0; i+2 < len(text); i++ {
		if text[i] == 0xed && text[i+1]&0xe0 == 0xa0 && text[i+2]&0xc0 == 0x80 {
			out.Write(escapeText(text[done:i]))
			fmt.Fprintf(out, `\u%x`, 0xd000|int(text[i+1]&0x3f)<<6|int(text[i+2]&0x3f))
			done = i + 3
		}
	}
	out.Write(escapeText(text[done:]))
	out.WriteByte('"')
}

func escapeText(text string) []byte {
	quoted, _ := json.Marshal(text)
	return quoted[1 : len(quoted)-1]
}
