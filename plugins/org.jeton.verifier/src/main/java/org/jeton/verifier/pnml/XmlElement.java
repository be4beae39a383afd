package org.jeton.verifier.pnml;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An XML element, without its namespace. */
record XmlElement(
        String name,
        Map<String, String> attributes,
        List<XmlElement> children,
        StringBuilder content,
        int line,
        int column) {
    /** Empty if it is missing. */
    String attribute(String key) {
        return attributes.getOrDefault(key, "").strip();
    }

    List<XmlElement> all(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).toList();
    }

    XmlElement without(Set<String> childNames) {
        return new XmlElement(
                name,
                attributes,
                children.stream()
                        .filter(child -> !childNames.contains(child.name))
                        .toList(),
                content,
                line,
                column);
    }

    Optional<XmlElement> child(String childName) {
        return all(childName).stream().findFirst();
    }

    /** What it says as a label: the standard has a {@code text} inside, and tools have other behaviours. */
    String text() {
        return child("text")
                .or(() -> child("value"))
                .or(() -> child("token"))
                .map(XmlElement::text)
                .orElseGet(() -> content.toString().isBlank()
                        ? attribute("value")
                        : content.toString().strip());
    }

    /** The text of a label, which is a child or else an attribute; empty if it is missing. */
    String label(String labelName) {
        return child(labelName).map(XmlElement::text).orElseGet(() -> attribute(labelName));
    }
}
