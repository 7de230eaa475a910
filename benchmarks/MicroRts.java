// Plays LightRush against HeavyRush on a map for some seconds, each time that a line names both.
// It prints the ticks of mobile units, the ticks of buildings, and the processor time taken.

import ai.abstraction.HeavyRush;
import ai.abstraction.LightRush;
import ai.core.AI;
import java.lang.management.ManagementFactory;
import java.util.Scanner;
import rts.GameState;
import rts.PhysicalGameState;
import rts.PlayerAction;
import rts.units.Unit;
import rts.units.UnitTypeTable;

public class MicroRts {
    static final int LONGEST_GAME = 8000;

    public static void main(String[] arguments) throws Exception {
        UnitTypeTable table = new UnitTypeTable();
        Scanner requests = new Scanner(System.in);
        while (requests.hasNextDouble()) {
            double seconds = requests.nextDouble();
            PhysicalGameState map = PhysicalGameState.load(requests.nextLine().trim(), table);
            long mobile = 0, buildings = 0;
            double start = now();
            while (now() - start < seconds) {
                GameState game = new GameState(map.clone(), table);
                AI light = new LightRush(table), heavy = new HeavyRush(table);
                for (boolean over = false; !over && game.getTime() < LONGEST_GAME; ) {
                    PlayerAction first = light.getAction(0, game), second = heavy.getAction(1, game);
                    game.issueSafe(first);
                    game.issueSafe(second);
                    over = game.cycle();
                    for (Unit unit : game.getUnits()) {
                        if (unit.getPlayer() < 0) continue;  // a resource
                        if (unit.getType().canMove) mobile++;
                        else buildings++;
                    }
                }
            }
            System.out.println(mobile + " " + buildings + " " + (now() - start));
        }
    }

    // This thread's alone, so that neither the compiler nor the collector counts against it.
    static double now() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }
}
