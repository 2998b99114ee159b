package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.source.CheckedTemple;
import dev.temples.model.Temple;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** An SVG file of the reports, which must be well formed. */
record Svg(Document document) {
    static Svg parse(String text) throws Exception {
        return new Svg(DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(text.getBytes(UTF_8))));
    }

    /** The logic picture of a temple. */
    static Svg logicOf(CheckedTemple checked) throws Exception {
        return parse(Samples.files(checked).get("graphs/" + checked.temple().id() + ".svg"));
    }

    /** The map of a temple's first floor. */
    static Svg mapOf(CheckedTemple checked) throws Exception {
        Temple temple = checked.temple();
        return parse(Samples.files(checked)
                .get("maps/" + temple.id() + "/" + temple.floors().get(0).name() + ".svg"));
    }

    /** The text of each node that an XPath selects. */
    List<String> select(String path) throws Exception {
        NodeList nodes =
                (NodeList) XPathFactory.newInstance().newXPath().evaluate(path, document, XPathConstants.NODESET);
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < nodes.getLength(); i++) {
            texts.add(nodes.item(i).getTextContent());
        }
        return texts;
    }

    int number(String path) throws Exception {
        return Integer.parseInt(select(path).get(0));
    }

    List<String> legend() throws Exception {
        return select("//*[@class='key']/text");
    }
}
