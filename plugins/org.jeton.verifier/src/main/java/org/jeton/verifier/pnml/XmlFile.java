package org.jeton.verifier.pnml;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jeton.runtime.file.FileException;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** Reads one XML file into elements. It opens nothing else: no DTD, no schema and no external entity. */
final class XmlFile extends DefaultHandler {
    private static final int MOST_MIB = 32;
    private static final int MOST_DEPTH = 200;

    private final Deque<XmlElement> open = new ArrayDeque<>();
    private Locator locator = new LocatorImpl();

    private XmlFile() {
        open.push(new XmlElement("", Map.of(), new ArrayList<>(), new StringBuilder(), 1, 1));
    }

    /** The root element. */
    static XmlElement read(Path file) {
        XmlFile handler = new XmlFile();
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((MOST_MIB << 20) + 1);
            if (bytes.length > MOST_MIB << 20) {
                throw new FileException(file + ": error: it is larger than " + MOST_MIB + " MiB, the limit for PNML");
            }
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            XMLReader reader = factory.newSAXParser().getXMLReader();
            reader.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            reader.setProperty("jdk.xml.maxElementDepth", String.valueOf(MOST_DEPTH));
            reader.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
            reader.setContentHandler(handler);
            reader.setErrorHandler(handler);
            reader.parse(new InputSource(new java.io.ByteArrayInputStream(bytes, indent(bytes), bytes.length)));
            return handler.open.element().children().getFirst();
        } catch (SAXParseException e) {
            throw new FileException(file + ":" + Math.max(1, e.getLineNumber()) + ":" + Math.max(1, e.getColumnNumber())
                    + ": error: this cannot be read as XML: " + e.getMessage());
        } catch (java.io.UnsupportedEncodingException e) {
            throw new FileException(file + ":1:1: error: the encoding " + e.getMessage() + " is unknown");
        } catch (IOException e) {
            throw new FileException(file + ": error: " + FileException.reason(e));
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException(e);
        }
    }

    /** XML allows nothing before its declaration, but pasted files have blank lines there. */
    private static int indent(byte[] bytes) {
        int at = 0;
        while (at < bytes.length && Character.isWhitespace(bytes[at])) {
            at++;
        }
        return new String(bytes, at, Math.min(5, bytes.length - at), StandardCharsets.US_ASCII).equals("<?xml")
                ? at
                : 0;
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = given;
    }

    @Override
    public void skippedEntity(String name) throws SAXException {
        throw new SAXParseException("the entity '" + name + "' is external, and those are never read.", locator);
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < attributes.getLength(); i++) {
            values.put(attributes.getQName(i), attributes.getValue(i));
        }
        XmlElement element = new XmlElement(
                name.substring(name.indexOf(':') + 1),
                Map.copyOf(values),
                new ArrayList<>(0),
                new StringBuilder(0),
                locator.getLineNumber(),
                locator.getColumnNumber());
        open.element().children().add(element);
        open.push(element);
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        open.element().content().append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        XmlElement element = open.pop();
        if (element.content().toString().isBlank()) {
            element.content().setLength(0);
            element.content().trimToSize();
        }
    }
}
