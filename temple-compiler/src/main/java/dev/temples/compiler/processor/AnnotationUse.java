package dev.temples.compiler.processor;

import dev.temples.GenerateTemples;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.QualifiedNameable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;

/**
 * One use of the annotation. It is kept by name, because an element is valid for one round only.
 *
 * @param name the qualified name of the annotated package or type
 * @param isPackage which of the two it is
 * @param packageName where its temples are generated
 * @param patterns the annotation's values
 */
record AnnotationUse(String name, boolean isPackage, String packageName, List<String> patterns) {
    static AnnotationUse of(QualifiedNameable element, Elements elements) {
        List<String> patterns = new ArrayList<>();
        for (AnnotationValue array : annotationOn(element).getElementValues().values()) {
            // A constant that does not resolve is no list and no string; it then matches no file, which is reported.
            for (Object item : array.getValue() instanceof List<?> items ? items : List.of(array)) {
                patterns.add(String.valueOf(((AnnotationValue) item).getValue()));
            }
        }
        return new AnnotationUse(
                element.getQualifiedName().toString(),
                element.getKind() == ElementKind.PACKAGE,
                elements.getPackageOf(element).getQualifiedName().toString(),
                patterns);
    }

    Element element(Elements elements) {
        return Objects.requireNonNull(isPackage ? elements.getPackageElement(name) : elements.getTypeElement(name));
    }

    void print(ProcessingEnvironment environment, Diagnostic.Kind kind, String message) {
        Element element = element(environment.getElementUtils());
        environment.getMessager().printMessage(kind, message, element, annotationOn(element));
    }

    String describe() {
        return "@GenerateTemples on " + (isPackage ? "package " : "") + name;
    }

    private static AnnotationMirror annotationOn(Element element) {
        return element.getAnnotationMirrors().stream()
                .filter(mirror -> ((TypeElement) mirror.getAnnotationType().asElement())
                        .getQualifiedName()
                        .contentEquals(GenerateTemples.class.getName()))
                .findFirst()
                .orElseThrow();
    }
}
