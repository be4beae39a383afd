package org.jeton.verifier.pnml;

import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes an indented XML document. Attributes are given as names and values in turn. */
final class XmlWriter {
    private final StringWriter text = new StringWriter();
    private final XMLStreamWriter xml;
    private int depth;

    XmlWriter(String comment) throws XMLStreamException {
        xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        xml.writeComment(" " + comment + " ");
    }

    /** Once all elements are closed. */
    String text() throws XMLStreamException {
        xml.flush();
        return text + "\n";
    }

    void open(String name, String... attributes) throws XMLStreamException {
        newLine();
        depth++;
        xml.writeStartElement(name);
        write(attributes);
    }

    void close() throws XMLStreamException {
        depth--;
        newLine();
        xml.writeEndElement();
    }

    void empty(String name, String... attributes) throws XMLStreamException {
        newLine();
        xml.writeEmptyElement(name);
        write(attributes);
    }

    /** One of PNML's, with a text. */
    void label(String name, String value) throws XMLStreamException {
        newLine();
        xml.writeStartElement(name);
        xml.writeStartElement("text");
        xml.writeCharacters(value);
        xml.writeEndElement();
        xml.writeEndElement();
    }

    private void write(String... attributes) throws XMLStreamException {
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i], attributes[i + 1]);
        }
    }

    private void newLine() throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
    }
}
