package dev.temples.maven;

import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Two executions that wrote to one folder would remove each other's files as stale. */
final class Executions {
    private Executions() {}

    /** Whether the POM has an earlier execution of the same goal with the same value for this parameter. */
    static boolean sharesWithAnEarlierOne(MojoExecution execution, String parameter) {
        PluginExecution own = execution.getPlugin().getExecutionsAsMap().get(execution.getExecutionId());
        if (own == null) {
            return false;
        }
        for (PluginExecution other : execution.getPlugin().getExecutions()) {
            if (other.getId().equals(own.getId())) {
                break;
            }
            if (other.getGoals().contains(execution.getGoal())
                    && value(other, parameter).equals(value(own, parameter))) {
                return true;
            }
        }
        return false;
    }

    private static String value(PluginExecution execution, String parameter) {
        Xpp3Dom setting = execution.getConfiguration() instanceof Xpp3Dom all ? all.getChild(parameter) : null;
        return setting == null || setting.getValue() == null ? "" : setting.getValue();
    }
}
